// Prints text that is not ASCII through a wide stream and a named locale.
#include <iostream>
#include <locale>
#include <string>

int main() {
  std::wcout.imbue(std::locale("C.UTF-8"));
  std::wstring word = L"grüße";
  for (wchar_t& letter : word) letter = std::toupper(letter, std::wcout.getloc());
  std::wcout << word << L' ' << word.size() << L' ' << 0.5 << L'\n';
}
