package main

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"
)

func TestCommittedFilesAreCurrent(t *testing.T) {
	for name, want := range files() {
		got, err := os.ReadFile(filepath.Join("..", name))
		if err != nil || len(got) != len(want) {
			t.Fatalf("%s has %d bytes, want %d (%v): run go generate ./sounds", name, len(got), len(want), err)
		}
		for i := 0; i < len(want); i += 2 {
			// Processors round floats differently, by at most the last bit.
			d := int16(binary.LittleEndian.Uint16(got[i:]) - binary.LittleEndian.Uint16(want[i:]))
			if d < -1 || d > 1 {
				t.Fatalf("%s differs at byte %d: run go generate ./sounds", name, i)
			}
		}
	}
}
