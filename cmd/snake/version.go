package main

import "runtime/debug"

// version is set by the Makefile, from git.
var version string

// versionName falls back on what a plain go build or go install recorded.
func versionName() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development"
}
