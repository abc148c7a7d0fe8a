/* A number for each physical key, which an event's `code` names. */
#ifndef _EMSCRIPTEN_DOM_PK_CODES_H
#define _EMSCRIPTEN_DOM_PK_CODES_H

#include <emscripten/em_macros.h>

#define _EM_PHYSICAL_KEYS(X)                                   \
  X(DOM_PK_ESCAPE, 0x01, "Escape")                             \
  X(DOM_PK_0, 0x02, "Digit0")                                  \
  X(DOM_PK_1, 0x03, "Digit1")                                  \
  X(DOM_PK_2, 0x04, "Digit2")                                  \
  X(DOM_PK_3, 0x05, "Digit3")                                  \
  X(DOM_PK_4, 0x06, "Digit4")                                  \
  X(DOM_PK_5, 0x07, "Digit5")                                  \
  X(DOM_PK_6, 0x08, "Digit6")                                  \
  X(DOM_PK_7, 0x09, "Digit7")                                  \
  X(DOM_PK_8, 0x0A, "Digit8")                                  \
  X(DOM_PK_9, 0x0B, "Digit9")                                  \
  X(DOM_PK_MINUS, 0x0C, "Minus")                               \
  X(DOM_PK_EQUAL, 0x0D, "Equal")                               \
  X(DOM_PK_BACKSPACE, 0x0E, "Backspace")                       \
  X(DOM_PK_TAB, 0x0F, "Tab")                                   \
  X(DOM_PK_Q, 0x10, "KeyQ")                                    \
  X(DOM_PK_W, 0x11, "KeyW")                                    \
  X(DOM_PK_E, 0x12, "KeyE")                                    \
  X(DOM_PK_R, 0x13, "KeyR")                                    \
  X(DOM_PK_T, 0x14, "KeyT")                                    \
  X(DOM_PK_Y, 0x15, "KeyY")                                    \
  X(DOM_PK_U, 0x16, "KeyU")                                    \
  X(DOM_PK_I, 0x17, "KeyI")                                    \
  X(DOM_PK_O, 0x18, "KeyO")                                    \
  X(DOM_PK_P, 0x19, "KeyP")                                    \
  X(DOM_PK_BRACKET_LEFT, 0x1A, "BracketLeft")                  \
  X(DOM_PK_BRACKET_RIGHT, 0x1B, "BracketRight")                \
  X(DOM_PK_ENTER, 0x1C, "Enter")                               \
  X(DOM_PK_CONTROL_LEFT, 0x1D, "ControlLeft")                  \
  X(DOM_PK_A, 0x1E, "KeyA")                                    \
  X(DOM_PK_S, 0x1F, "KeyS")                                    \
  X(DOM_PK_D, 0x20, "KeyD")                                    \
  X(DOM_PK_F, 0x21, "KeyF")                                    \
  X(DOM_PK_G, 0x22, "KeyG")                                    \
  X(DOM_PK_H, 0x23, "KeyH")                                    \
  X(DOM_PK_J, 0x24, "KeyJ")                                    \
  X(DOM_PK_K, 0x25, "KeyK")                                    \
  X(DOM_PK_L, 0x26, "KeyL")                                    \
  X(DOM_PK_SEMICOLON, 0x27, "Semicolon")                       \
  X(DOM_PK_QUOTE, 0x28, "Quote")                               \
  X(DOM_PK_BACKQUOTE, 0x29, "Backquote")                       \
  X(DOM_PK_SHIFT_LEFT, 0x2A, "ShiftLeft")                      \
  X(DOM_PK_BACKSLASH, 0x2B, "Backslash")                       \
  X(DOM_PK_Z, 0x2C, "KeyZ")                                    \
  X(DOM_PK_X, 0x2D, "KeyX")                                    \
  X(DOM_PK_C, 0x2E, "KeyC")                                    \
  X(DOM_PK_V, 0x2F, "KeyV")                                    \
  X(DOM_PK_B, 0x30, "KeyB")                                    \
  X(DOM_PK_N, 0x31, "KeyN")                                    \
  X(DOM_PK_M, 0x32, "KeyM")                                    \
  X(DOM_PK_COMMA, 0x33, "Comma")                               \
  X(DOM_PK_PERIOD, 0x34, "Period")                             \
  X(DOM_PK_SLASH, 0x35, "Slash")                               \
  X(DOM_PK_SHIFT_RIGHT, 0x36, "ShiftRight")                    \
  X(DOM_PK_NUMPAD_MULTIPLY, 0x37, "NumpadMultiply")            \
  X(DOM_PK_ALT_LEFT, 0x38, "AltLeft")                          \
  X(DOM_PK_SPACE, 0x39, "Space")                               \
  X(DOM_PK_CAPS_LOCK, 0x3A, "CapsLock")                        \
  X(DOM_PK_F1, 0x3B, "F1")                                     \
  X(DOM_PK_F2, 0x3C, "F2")                                     \
  X(DOM_PK_F3, 0x3D, "F3")                                     \
  X(DOM_PK_F4, 0x3E, "F4")                                     \
  X(DOM_PK_F5, 0x3F, "F5")                                     \
  X(DOM_PK_F6, 0x40, "F6")                                     \
  X(DOM_PK_F7, 0x41, "F7")                                     \
  X(DOM_PK_F8, 0x42, "F8")                                     \
  X(DOM_PK_F9, 0x43, "F9")                                     \
  X(DOM_PK_F10, 0x44, "F10")                                   \
  X(DOM_PK_PAUSE, 0x45, "Pause")                               \
  X(DOM_PK_SCROLL_LOCK, 0x46, "ScrollLock")                    \
  X(DOM_PK_NUMPAD_7, 0x47, "Numpad7")                          \
  X(DOM_PK_NUMPAD_8, 0x48, "Numpad8")                          \
  X(DOM_PK_NUMPAD_9, 0x49, "Numpad9")                          \
  X(DOM_PK_NUMPAD_SUBTRACT, 0x4A, "NumpadSubtract")            \
  X(DOM_PK_NUMPAD_4, 0x4B, "Numpad4")                          \
  X(DOM_PK_NUMPAD_5, 0x4C, "Numpad5")                          \
  X(DOM_PK_NUMPAD_6, 0x4D, "Numpad6")                          \
  X(DOM_PK_NUMPAD_ADD, 0x4E, "NumpadAdd")                      \
  X(DOM_PK_NUMPAD_1, 0x4F, "Numpad1")                          \
  X(DOM_PK_NUMPAD_2, 0x50, "Numpad2")                          \
  X(DOM_PK_NUMPAD_3, 0x51, "Numpad3")                          \
  X(DOM_PK_NUMPAD_0, 0x52, "Numpad0")                          \
  X(DOM_PK_NUMPAD_DECIMAL, 0x53, "NumpadDecimal")              \
  X(DOM_PK_PRINT_SCREEN, 0x54, "PrintScreen")                  \
  X(DOM_PK_INTL_BACKSLASH, 0x56, "IntlBackslash")              \
  X(DOM_PK_F11, 0x57, "F11")                                   \
  X(DOM_PK_F12, 0x58, "F12")                                   \
  X(DOM_PK_NUMPAD_EQUAL, 0x59, "NumpadEqual")                  \
  X(DOM_PK_F13, 0x64, "F13")                                   \
  X(DOM_PK_F14, 0x65, "F14")                                   \
  X(DOM_PK_F15, 0x66, "F15")                                   \
  X(DOM_PK_F16, 0x67, "F16")                                   \
  X(DOM_PK_F17, 0x68, "F17")                                   \
  X(DOM_PK_F18, 0x69, "F18")                                   \
  X(DOM_PK_F19, 0x6A, "F19")                                   \
  X(DOM_PK_F20, 0x6B, "F20")                                   \
  X(DOM_PK_F21, 0x6C, "F21")                                   \
  X(DOM_PK_F22, 0x6D, "F22")                                   \
  X(DOM_PK_F23, 0x6E, "F23")                                   \
  X(DOM_PK_KANA_MODE, 0x70, "KanaMode")                        \
  X(DOM_PK_LANG_2, 0x71, "Lang2")                              \
  X(DOM_PK_LANG_1, 0x72, "Lang1")                              \
  X(DOM_PK_INTL_RO, 0x73, "IntlRo")                            \
  X(DOM_PK_F24, 0x76, "F24")                                   \
  X(DOM_PK_CONVERT, 0x79, "Convert")                           \
  X(DOM_PK_NON_CONVERT, 0x7B, "NonConvert")                    \
  X(DOM_PK_INTL_YEN, 0x7D, "IntlYen")                          \
  X(DOM_PK_NUMPAD_COMMA, 0x7E, "NumpadComma")                  \
  X(DOM_PK_PASTE, 0xE00A, "Paste")                             \
  X(DOM_PK_MEDIA_TRACK_PREVIOUS, 0xE010, "MediaTrackPrevious") \
  X(DOM_PK_CUT, 0xE017, "Cut")                                 \
  X(DOM_PK_COPY, 0xE018, "Copy")                               \
  X(DOM_PK_MEDIA_TRACK_NEXT, 0xE019, "MediaTrackNext")         \
  X(DOM_PK_NUMPAD_ENTER, 0xE01C, "NumpadEnter")                \
  X(DOM_PK_CONTROL_RIGHT, 0xE01D, "ControlRight")              \
  X(DOM_PK_AUDIO_VOLUME_MUTE, 0xE020, "AudioVolumeMute")       \
  X(DOM_PK_LAUNCH_APP_2, 0xE021, "LaunchApp2")                 \
  X(DOM_PK_MEDIA_PLAY_PAUSE, 0xE022, "MediaPlayPause")         \
  X(DOM_PK_MEDIA_STOP, 0xE024, "MediaStop")                    \
  X(DOM_PK_EJECT, 0xE02C, "Eject")                             \
  X(DOM_PK_AUDIO_VOLUME_DOWN, 0xE02E, "AudioVolumeDown")       \
  X(DOM_PK_AUDIO_VOLUME_UP, 0xE030, "AudioVolumeUp")           \
  X(DOM_PK_BROWSER_HOME, 0xE032, "BrowserHome")                \
  X(DOM_PK_NUMPAD_DIVIDE, 0xE035, "NumpadDivide")              \
  X(DOM_PK_ALT_RIGHT, 0xE038, "AltRight")                      \
  X(DOM_PK_HELP, 0xE03B, "Help")                               \
  X(DOM_PK_NUM_LOCK, 0xE045, "NumLock")                        \
  X(DOM_PK_HOME, 0xE047, "Home")                               \
  X(DOM_PK_ARROW_UP, 0xE048, "ArrowUp")                        \
  X(DOM_PK_PAGE_UP, 0xE049, "PageUp")                          \
  X(DOM_PK_ARROW_LEFT, 0xE04B, "ArrowLeft")                    \
  X(DOM_PK_ARROW_RIGHT, 0xE04D, "ArrowRight")                  \
  X(DOM_PK_END, 0xE04F, "End")                                 \
  X(DOM_PK_ARROW_DOWN, 0xE050, "ArrowDown")                    \
  X(DOM_PK_PAGE_DOWN, 0xE051, "PageDown")                      \
  X(DOM_PK_INSERT, 0xE052, "Insert")                           \
  X(DOM_PK_DELETE, 0xE053, "Delete")                           \
  X(DOM_PK_META_LEFT, 0xE05B, "MetaLeft")                      \
  X(DOM_PK_META_RIGHT, 0xE05C, "MetaRight")                    \
  X(DOM_PK_CONTEXT_MENU, 0xE05D, "ContextMenu")                \
  X(DOM_PK_POWER, 0xE05E, "Power")                             \
  X(DOM_PK_BROWSER_SEARCH, 0xE065, "BrowserSearch")            \
  X(DOM_PK_BROWSER_FAVORITES, 0xE066, "BrowserFavorites")      \
  X(DOM_PK_BROWSER_REFRESH, 0xE067, "BrowserRefresh")          \
  X(DOM_PK_BROWSER_STOP, 0xE068, "BrowserStop")                \
  X(DOM_PK_BROWSER_FORWARD, 0xE069, "BrowserForward")          \
  X(DOM_PK_BROWSER_BACK, 0xE06A, "BrowserBack")                \
  X(DOM_PK_LAUNCH_APP_1, 0xE06B, "LaunchApp1")                 \
  X(DOM_PK_LAUNCH_MAIL, 0xE06C, "LaunchMail")                  \
  X(DOM_PK_MEDIA_SELECT, 0xE06D, "MediaSelect")

#define _EM_DECLARE_KEY(name, number, code) name = number,
enum { _EM_PHYSICAL_KEYS(_EM_DECLARE_KEY) DOM_PK_UNKNOWN = 0 };

#define DOM_PK_CODE_TYPE int

_EM_EXTERN_C DOM_PK_CODE_TYPE emscripten_compute_dom_pk_code(const char* code);
/* The constant's name, such as "DOM_PK_ESCAPE". */
_EM_EXTERN_C const char* emscripten_dom_pk_code_to_string(DOM_PK_CODE_TYPE number);

#endif
