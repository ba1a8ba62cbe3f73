package system

import "syscall"

func userSpeaksKorean() bool {
	const primaryLanguage, korean = 0x3ff, 0x12
	language, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc("GetUserDefaultUILanguage").Call()
	return language&primaryLanguage == korean
}
