//go:build !linux

package app

// processors is as few as can be. While one is spare, Go's monitor polls a
// sleeping C call for 10 ms; with none it takes that call's at once, and sleeps too.
const processors = 1
