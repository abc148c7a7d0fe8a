// The standard streams are in several files, because the linker keeps a file's constructors only if
// the program uses something in it.
//
// <iostream> declares them with other types, so those files must not include it.
#pragma once

#include <memory>

#include "std_stream.h"

extern "C" int __cxa_atexit(void (*function)(void*), void* argument, void* module);

// Runs before the constructors of any program.
#define STARTS_STREAMS [[gnu::constructor(1)]] static

// A stream that is never destroyed. The stream itself comes first.
template <class Stream, class Buffer>
union StandardStream {
  constexpr StandardStream() noexcept {}
  constexpr ~StandardStream() {}

  Stream& open(FILE* file) {
    return *std::construct_at(&parts.stream, std::construct_at(&parts.buffer, file, &parts.state));
  }

  // The program may have given the stream a buffer of its own.
  Stream& open_and_flush_at_exit(FILE* file) {
    __cxa_atexit([](void* stream) { static_cast<Stream*>(stream)->flush(); }, &parts.stream,
                 nullptr);
    return open(file);
  }

  struct {
    Stream stream;
    Buffer buffer;
    std::mbstate_t state;
  } parts;
};

template <class Char>
using StandardInput = StandardStream<std::basic_istream<Char>, std::__stdinbuf<Char>>;
template <class Char>
using StandardOutput = StandardStream<std::basic_ostream<Char>, std::__stdoutbuf<Char>>;

_LIBCPP_BEGIN_NAMESPACE_STD
extern StandardOutput<char> cout;
_LIBCPP_END_NAMESPACE_STD
