//go:build !linux

package app

// useSmallComposeTable has nothing to do where the system itself composes accents.
func useSmallComposeTable() {}
