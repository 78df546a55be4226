package replay

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strings"

	"snake/internal/modes/match"
)

// fileV3 is version 3 as JSON: all of version 2, assisted seats, and a friend's score.
type fileV3 struct {
	fileV2
	Assisted    []bool `json:"assisted,omitempty"` // for each seat
	FriendScore *int   `json:"friend_score,omitempty"`
	Check       string `json:"check"` // hides the Check of fileV2
}

func (f *fileV3) checksum() string {
	values := fmt.Appendln(nil, f.fileV2.checksum(), f.Assisted, f.friend().Known, f.friend().Score)
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(values))
}

func (f *fileV3) intact() bool { return strings.EqualFold(f.Check, f.checksum()) }

func (f *fileV3) friend() match.Friend {
	if f.FriendScore == nil {
		return match.Friend{}
	}
	return match.Friend{Known: true, Score: *f.FriendScore}
}

func (f *fileV3) fill(r *Replay) {
	f.fileV2.fill(r)
	if r.Assisted.Any() {
		f.Assisted = r.Assisted[:len(r.Seats)]
	}
	if r.Friend.Known {
		f.FriendScore = &r.Friend.Score
	}
	f.Check = f.checksum()
}

func (f *fileV3) replay() (*Replay, error) {
	setup, err := f.setup()
	if err != nil {
		return nil, err
	}
	if len(f.Assisted) > 0 && len(f.Assisted) != len(f.Seats) {
		return nil, errors.New(`"assisted" must have a value for each seat`)
	}
	copy(setup.Assisted[:], f.Assisted)
	setup.Friend = f.friend()
	if err := setup.Validate(); err != nil {
		return nil, err
	}
	return assemble(setup, f.Steps, f.Scores, f.Turns)
}
