package editor

import "testing"

func TestANameInAnOldCodePageCountsAsALoss(t *testing.T) {
	const drawing = "#####\n#S..#\n#...#\n#...#\n#####\n"
	file, err := ReadFile("cafe.txt", []byte("name: Caf\xe9\n"+drawing))
	if err != nil || file.Draft.Name != "Caf?" || file.Loss == nil || file.Text != "" {
		t.Errorf("got %+v, %v", file, err)
	}
}
