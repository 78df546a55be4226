package scripts_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// packageVariables is what the Makefile gives to the scripts in packaging.
const packageVariables = "export VERSION=1.2 APP_ID=org.example.snake HOMEPAGE=https://example.org " +
	"SOURCE_DATE_EPOCH=0; "

// packagingTree is a tree with the packaging scripts, and a stand-in for the built game.
func packagingTree(t *testing.T) string {
	t.Helper()
	dir := tree(t)
	mustRun(t, "..", "cp -R packaging LICENSE THIRD-PARTY-NOTICES '"+dir+"'")
	write(t, filepath.Join(dir, "game"), "#!/bin/sh\n")
	return dir
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestInstallFindsItsPrefixAndLaunchesFromThere(t *testing.T) {
	for prefix, want := range map[string]string{
		"~":           "home",
		"~/.local":    "home/.local",
		"~/fun & run": "home/fun & run",
		"relative":    "relative",
	} {
		dir := packagingTree(t)
		install := packageVariables + "HOME=$PWD/home packaging/linux/install "
		places := " '" + prefix + "' '" + prefix + "/bin/snake'"
		mustRun(t, dir, install+"game"+places)
		program := filepath.Join(mustRun(t, dir, "pwd"), want, "bin/snake")
		entry := read(t, filepath.Join(dir, want, "share/applications/snake.desktop"))
		if !strings.Contains(entry, `Exec="`+program+`"`) {
			t.Errorf("with PREFIX=%s the desktop entry does not start %s", prefix, program)
		}
		mustRun(t, dir, "'"+program+"'")
		mustRun(t, dir, install+"--remove"+places+"; test ! -e '"+program+"'")
	}
}

func TestInstallRefusesAnotherUsersTilde(t *testing.T) {
	output, err := run(packagingTree(t), packageVariables+"packaging/linux/install game '~ann' '~ann/bin/snake'")
	if err == nil || !strings.Contains(output, "whole path") {
		t.Errorf("%v, printed %q", err, output)
	}
}

func TestTheManPageIsNamedAfterItsProgram(t *testing.T) {
	dir := packagingTree(t)
	mustRun(t, dir, packageVariables+"DESTDIR=stage packaging/linux/install game /usr /usr/games/snake-sdl")
	page := read(t, filepath.Join(dir, "stage/usr/share/man/man6/snake-sdl.6"))
	if wrong := regexp.MustCompile(`(?m)^\.(TH SNAKE|B snake)( .*)?$|@\w+@`).FindString(page); wrong != "" {
		t.Errorf("the page says %q", wrong)
	}
}

func TestWindowsGetsTheVersionAsFourNumbers(t *testing.T) {
	for version, want := range map[string]string{
		"1.2.3":                  "1,2,3,0",
		"1.2+3.g1234567":         "1,2,0,0",
		"1.2.0~rc1":              "1,2,0,0",
		"0+99.g1234567+modified": "0,0,0,0",
	} {
		script := mustRun(t, "..", "VERSION='"+version+"' packaging/windows/resources")
		if !strings.Contains(script, "FILEVERSION "+want+"\n") || !strings.Contains(script, `"`+version+`"`) {
			t.Errorf("%s should be %s:\n%s", version, want, script)
		}
	}
}
