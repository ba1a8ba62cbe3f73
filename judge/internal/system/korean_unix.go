//go:build !windows

package system

func userSpeaksKorean() bool { return false }
