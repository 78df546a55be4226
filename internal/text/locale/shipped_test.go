package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

const template = "po/snake.pot"

func readAll(t *testing.T, path string) (header entry, texts map[key]entry) {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	texts = map[key]entry{}
	for e, err := range entries(strings.NewReader(string(content))) {
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		texts[e.key] = e
	}
	header = texts[key{}]
	delete(texts, key{})
	return header, texts
}

// The source is read here by Go's own parser, so this also catches whatever
// xgettext, which takes it for C, may misread.
func TestTheTemplateIsFresh(t *testing.T) {
	_, listed := readAll(t, template)
	used := textsInSource(t)
	for k, many := range used {
		if e, found := listed[k]; !found || e.many != many {
			t.Errorf("%q is not in the template: run make translations", k.text)
		}
	}
	for k := range listed {
		if _, found := used[k]; !found {
			t.Errorf("%q is no longer used: run make translations", k.text)
		}
	}
}

// textsInSource gives each text with its plural.
func textsInSource(t *testing.T) map[key]string {
	texts := map[key]string{}
	visit := func(path string, _ fs.DirEntry, err error) error {
		if err == nil && filepath.Base(filepath.Dir(path)) == "levels" {
			level, err := os.ReadFile(path)
			texts[key{"maze", string(regexp.MustCompile(`(?m)^name: (.*)`).FindSubmatch(level)[1])}] = ""
			return err
		}
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			switch name, first, second := callOf(node); {
			case first == "":
			case name == "T" || name == "F" || name == "Mark" || name == "Say" || name == "translatable":
				texts[key{text: first}] = ""
			case name == "N":
				texts[key{text: first}] = second
			case name == "C" && second != "":
				texts[key{first, second}] = ""
			}
		}
		return nil
	}
	for _, root := range []string{"../../../cmd", "../../../internal"} {
		if err := filepath.WalkDir(root, visit); err != nil {
			t.Fatal(err)
		}
	}
	return texts
}

// callOf gives the name of what is called, and its first two arguments if literal.
func callOf(node ast.Node) (name, first, second string) {
	call, isCall := node.(*ast.CallExpr)
	if !isCall {
		return "", "", ""
	}
	switch function := call.Fun.(type) {
	case *ast.SelectorExpr:
		name = function.Sel.Name
	case *ast.Ident:
		name = function.Name
	}
	var literals [2]string
	for i, argument := range call.Args[:min(2, len(call.Args))] {
		if literal, found := argument.(*ast.BasicLit); found {
			literals[i], _ = strconv.Unquote(literal.Value) // a number stays empty
		}
	}
	return name, literals[0], literals[1]
}

func TestEveryLanguageIsComplete(t *testing.T) {
	_, wanted := readAll(t, template)
	for _, language := range Languages()[1:] {
		t.Run(language.String(), func(t *testing.T) {
			header, texts := readAll(t, language.path())
			if language.Name() == "" {
				t.Error("the header has no X-Language-Name")
			}
			plurals, choose, err := parsePluralForms(header.field("Plural-Forms"))
			if err != nil {
				t.Fatal(err)
			}
			for n := range 1000 {
				if choose(n) >= plurals {
					t.Fatalf("Plural-Forms gives form %d of %d", choose(n), plurals)
				}
			}
			for k, english := range wanted {
				checkEntry(t, english, texts[k], plurals)
			}
		})
	}
}

func checkEntry(t *testing.T, english, translated entry, plurals int) {
	t.Helper()
	forms, want := 1, placeholders(english.text)
	if english.many != "" {
		forms = plurals
		if !maps.Equal(placeholders(english.many), want) {
			t.Errorf("%q and its English plural differ in placeholders", english.text)
		}
	}
	if !translated.finished() || len(translated.forms) != forms || translated.many != english.many {
		t.Errorf("%q is missing, fuzzy or short of a plural form", english.text)
		return
	}
	for _, form := range translated.forms {
		if !maps.Equal(placeholders(form), want) {
			t.Errorf("%q has other placeholders than %q", form, english.text)
		}
	}
}

// placeholders gives the verbs that each argument of a format is shown by.
func placeholders(format string) map[int]string {
	verbs, position := map[int]string{}, 0
	placeholder := regexp.MustCompile(`%(?:(\d+)\$)?([-+#.\d]*[a-zA-Z])`)
	for _, match := range placeholder.FindAllStringSubmatch(strings.ReplaceAll(format, "%%", ""), -1) {
		position++
		if numbered, err := strconv.Atoi(match[1]); err == nil {
			position = numbered
		}
		verbs[position] += match[2]
	}
	// A format's own percent sign must be doubled.
	if len(verbs) > 0 && strings.Contains(placeholder.ReplaceAllString(strings.ReplaceAll(format, "%%", ""), ""), "%") {
		verbs[0] = "%"
	}
	return verbs
}
