#!/bin/sh
# What makefiles and configure scripts ask for SDL2's flags.
for question in "$@"; do
  case $question in
    --cflags | --libs | --static-libs) echo --use-port=sdl2 ;;
    --version) echo @sdl2_version@ ;;
    --prefix | --exec-prefix) em-config PORTS_PREFIX ;;
    *)
      echo "usage: sdl2-config [--cflags] [--libs] [--static-libs] [--version] [--prefix]" >&2
      exit 1
      ;;
  esac
done
