package rig

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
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

// CPU is the processor time that a process has used, in all its threads.
func CPU(t T, pid int) time.Duration {
	t.Helper()
	var used unix.Timespec
	Check(t, unix.ClockGettime(int32(^pid<<3|2), &used)) // clock_getcpuclockid makes the same ID.
	return time.Duration(used.Nano())
}

// Status is the first word of a line of Linux's report on a process.
func Status(t T, pid int, name string) string {
	t.Helper()
	report, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	Check(t, err)
	_, rest, _ := strings.Cut(string(report), "\n"+name+":")
	return strings.Fields(rest)[0]
}

// Resident is a process's resident memory in MB.
func Resident(t T, pid int) float64 {
	t.Helper()
	return megabytes(t, pid, "VmRSS")
}

// OwnMemory is the MB of that memory that the process has allocated. The rest is files, and memory that it shares.
func OwnMemory(t T, pid int) float64 {
	t.Helper()
	return megabytes(t, pid, "RssAnon")
}

func megabytes(t T, pid int, name string) float64 {
	t.Helper()
	kilobytes, err := strconv.ParseFloat(Status(t, pid, name), 64)
	Check(t, err)
	return kilobytes / 1024
}
