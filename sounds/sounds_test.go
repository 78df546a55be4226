package sounds

import (
	"io/fs"
	"slices"
	"testing"

	"snake/internal/sfx"
	"snake/internal/world"
)

func TestEachFileBelongsToOneSound(t *testing.T) {
	var named []string
	for _, sound := range sfx.Sounds() {
		for _, name := range fileNames()[sound] {
			named = append(named, name+".wav")
		}
	}
	slices.Sort(named)
	if embedded, _ := fs.Glob(files, "*"); !slices.Equal(named, embedded) {
		t.Errorf("the sounds name %v, and the files are %v", named, embedded)
	}
}

func TestATurnPlaysTheNoteOfItsDirection(t *testing.T) {
	for _, dir := range world.Dirs() {
		if got := fileNames()[sfx.Turn(dir)]; !slices.Equal(got, []string{"turn-" + dir.String()}) {
			t.Errorf("a turn %v plays %v", dir, got)
		}
	}
}
