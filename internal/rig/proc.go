package rig

import (
	"fmt"
	"os"
	"path/filepath"
)

// OpenFiles lists the files that the program has open.
func (p *Program) OpenFiles() (files []string) {
	links, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", p.Process.Pid))
	for _, link := range links {
		if file, err := os.Readlink(link); err == nil {
			files = append(files, file)
		}
	}
	return files
}
