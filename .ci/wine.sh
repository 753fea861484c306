#!/usr/bin/env bash
# Prepares DIR so that Cargo can link for Windows on Debian, and run the result under Wine:
#   wine.sh DIR && cargo test --config DIR/cargo.toml --target x86_64-pc-windows-msvc
# Needs micromamba, and Debian's wine, wine64-preloader and gcc-mingw-w64-x86-64.
set -euo pipefail
mkdir -p "$1/lib" && cd "$1"
version=$(rustc --version | cut -d' ' -f2)
[ -d std ] || micromamba create --quiet --yes --no-deps --prefix "$PWD/std" -c conda-forge "rust-std-x86_64-pc-windows-msvc=$version"

# mingw-w64's import libraries and start-up code stand in for Microsoft's.
mingw=/usr/x86_64-w64-mingw32/lib
for library in "$mingw"/lib*.a; do
  name=${library##*/lib}
  ln -sf "$library" "lib/${name%.a}.lib"
done
x86_64-w64-mingw32-ar rcs lib/legacy_stdio_definitions.lib
printf 'LIBRARY vcruntime140.dll\nEXPORTS\n__CxxFrameHandler3\n_CxxThrowException\n' >unwind.def
x86_64-w64-mingw32-dlltool -d unwind.def -l lib/unwind.lib
x86_64-w64-mingw32-gcc -c -x assembler -o shim.o - <<'S'
.text
.globl __chkstk
__chkstk: jmp ___chkstk_ms
.data
.globl _fltused
_fltused: .long 0
.globl "??_7type_info@@6B@"
"??_7type_info@@6B@": .quad 0
S

# Rust's standard library imports this DLL, which Wine 8 lacks.
WINEPREFIX=$PWD/prefix WINEDEBUG=-all wineboot --init
x86_64-w64-mingw32-gcc -shared -x c -o prefix/drive_c/windows/system32/bcryptprimitives.dll - -ladvapi32 <<'C'
__declspec(dllimport) unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
C

# Wine 8's GetProcessTimes gives the caller's own CPU time, whichever process is asked about. Its
# list of processes has the true one.
x86_64-w64-mingw32-gcc -Wall -Werror -c -x c -o times.o - <<'C'
#include <windows.h>
#include <winternl.h>

BOOL __wrap_GetProcessTimes(HANDLE process, LARGE_INTEGER *start, LARGE_INTEGER *end,
                            LARGE_INTEGER *kernel, LARGE_INTEGER *user) {
  const ULONG room = 1 << 18;
  const ULONG_PTR id = GetProcessId(process);
  char *list = malloc(room);
  BOOL is_found = FALSE;
  BOOL has_more = NT_SUCCESS(NtQuerySystemInformation(SystemProcessInformation, list, room, NULL));
  for (char *place = list; has_more && !is_found;) {
    SYSTEM_PROCESS_INFORMATION *one = (void *)place;
    is_found = (ULONG_PTR)one->UniqueProcessId == id;
    if (is_found) {
      end->QuadPart = 0;
      *start = one->CreateTime;
      *kernel = one->KernelTime;
      *user = one->UserTime;
    }
    has_more = one->NextEntryOffset != 0;
    place += one->NextEntryOffset;
  }
  free(list);
  return is_found;
}
C

cat >cargo.toml <<T
[env]
WINEPREFIX = "$PWD/prefix"
WINEDEBUG = "-all"

[target.x86_64-pc-windows-msvc]
linker = "$(rustc --print sysroot)/lib/rustlib/x86_64-unknown-linux-gnu/bin/rust-lld"
runner = "wine"
rustflags = [
  "--sysroot", "$PWD/std", "-Clinker-flavor=lld-link", "-L", "$PWD/lib",
  "-Clink-args=-lldmingw -alternatename:__image_base__=__ImageBase $mingw/crt2.o $PWD/shim.o",
  "-Clink-args=-wrap:GetProcessTimes $PWD/times.o ntdll.lib",
  "-Clink-args=unwind.lib mingw32.lib mingwex.lib $(x86_64-w64-mingw32-gcc -print-libgcc-file-name) msvcrt.lib kernel32.lib",
]
T
