//go:build !linux

package app

// processors is GOMAXPROCS. While a processor is spare, Go's monitor polls a sleeping C call
// for 10 ms. With none spare, it takes that call's processor at once, and then sleeps too.
const processors = 1
