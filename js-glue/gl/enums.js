// The values that the glue itself names. esbuild puts each in its place.

export const INVALID_ENUM = 0x500;
export const INVALID_VALUE = 0x501;
export const INVALID_OPERATION = 0x502;
export const OUT_OF_MEMORY = 0x505;

export const BYTE = 0x1400;
export const UNSIGNED_BYTE = 0x1401;
export const SHORT = 0x1402;
export const UNSIGNED_SHORT = 0x1403;
export const INT = 0x1404;
export const FLOAT = 0x1406;
export const HALF_FLOAT = 0x140b;
export const HALF_FLOAT_OES = 0x8d61;
export const UNSIGNED_SHORT_4_4_4_4 = 0x8033;
export const UNSIGNED_SHORT_5_5_5_1 = 0x8034;
export const UNSIGNED_SHORT_5_6_5 = 0x8363;
export const UNSIGNED_INT_2_10_10_10_REV = 0x8368;
export const INT_2_10_10_10_REV = 0x8d9f;

export const ARRAY_BUFFER = 0x8892;
export const ELEMENT_ARRAY_BUFFER = 0x8893;
export const ARRAY_BUFFER_BINDING = 0x8894;
export const ELEMENT_ARRAY_BUFFER_BINDING = 0x8895;
export const PIXEL_PACK_BUFFER_BINDING = 0x88ed;
export const PIXEL_UNPACK_BUFFER_BINDING = 0x88ef;
export const VERTEX_ARRAY_BINDING = 0x85b5;
export const STREAM_DRAW = 0x88e0;
export const VERTEX_ATTRIB_ARRAY_ENABLED = 0x8622;
export const VERTEX_ATTRIB_ARRAY_DIVISOR = 0x88fe;
export const COLOR = 0x1800;

export const MAP_READ_BIT = 1;
export const MAP_WRITE_BIT = 2;
export const MAP_INVALIDATE_BITS = 12;
export const MAP_FLUSH_EXPLICIT_BIT = 16;

export const VENDOR = 0x1f00;
export const RENDERER = 0x1f01;
export const VERSION = 0x1f02;
export const EXTENSIONS = 0x1f03;
export const SHADING_LANGUAGE_VERSION = 0x8b8c;
export const UNMASKED_VENDOR = 0x9245;
export const UNMASKED_RENDERER = 0x9246;
export const MAJOR_VERSION = 0x821b;
export const MINOR_VERSION = 0x821c;
export const NUM_EXTENSIONS = 0x821d;
export const NUM_COMPRESSED_TEXTURE_FORMATS = 0x86a2;
export const COMPRESSED_TEXTURE_FORMATS = 0x86a3;
export const NUM_PROGRAM_BINARY_FORMATS = 0x87fe;
export const PROGRAM_BINARY_FORMATS = 0x87ff;
export const SHADER_BINARY_FORMATS = 0x8df8;
export const NUM_SHADER_BINARY_FORMATS = 0x8df9;
export const SHADER_COMPILER = 0x8dfa;
export const DEPTH_RANGE = 0xb70;
export const DEPTH_CLEAR_VALUE = 0xb73;
export const COLOR_CLEAR_VALUE = 0xc22;
export const BLEND_COLOR = 0x8005;
export const SAMPLES = 0x80a9;
export const NUM_SAMPLE_COUNTS = 0x9380;
export const MAX_CLIENT_WAIT_TIMEOUT = 0x9247;

export const INFO_LOG_LENGTH = 0x8b84;
export const SHADER_SOURCE_LENGTH = 0x8b88;
export const ACTIVE_UNIFORMS = 0x8b86;
export const ACTIVE_UNIFORM_MAX_LENGTH = 0x8b87;
export const ACTIVE_ATTRIBUTES = 0x8b89;
export const ACTIVE_ATTRIBUTE_MAX_LENGTH = 0x8b8a;
export const ACTIVE_UNIFORM_BLOCK_MAX_NAME_LENGTH = 0x8a35;
export const ACTIVE_UNIFORM_BLOCKS = 0x8a36;
export const UNIFORM_NAME_LENGTH = 0x8a39;
export const UNIFORM_BLOCK_NAME_LENGTH = 0x8a41;
export const TRANSFORM_FEEDBACK_VARYING_MAX_LENGTH = 0x8c76;
export const TRANSFORM_FEEDBACK_VARYINGS = 0x8c83;
export const PROGRAM_BINARY_LENGTH = 0x8741;
