import load from "./zlib.mjs";

const zlib = await load();
const original = new TextEncoder().encode("Kiln fires clay. ".repeat(10_000));

function check(status: number) {
  if (status != zlib.Z_OK) throw Error(`zlib: ${zlib.zError(status)}`);
}

// A typed array stands in for a pointer, and has what zlib wrote once the call returns.
const packed = new Uint8Array(zlib.compressBound(original.length));
const packedSize = Uint32Array.of(packed.length);
check(zlib.compress2(packed, packedSize, original, original.length, zlib.Z_BEST_COMPRESSION));

const unpacked = new Uint8Array(original.length);
check(zlib.uncompress(unpacked, Uint32Array.of(unpacked.length), packed, packedSize[0]));

console.log(`zlib ${zlib.zlibVersion()}: ${original.length} bytes pack into ${packedSize[0]}`);
for (const bytes of [original, unpacked])
  console.log(zlib.crc32(0, bytes, bytes.length).toString(16));

// gzFile is a plain pointer, and the file is in the program's own file system.
const writing = zlib.gzopen("note.gz", "w");
zlib.gzputs(writing, "crème brûlée");
check(zlib.gzclose(writing));

const reading = zlib.gzopen("note.gz", "r");
const size = zlib.gzread(reading, unpacked, unpacked.length);
check(zlib.gzclose(reading));
console.log(new TextDecoder().decode(unpacked.subarray(0, size)));
