package app

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"
	"time"

	"snake/tools/rig"
)

// zoneFile is a zone with a fixed offset, in the format of tzfile(5).
func zoneFile(hours int32) []byte {
	data := append([]byte("TZif"), make([]byte, 32)...)
	for _, number := range []int32{1, 2, hours * 60 * 60} { // one offset, and two bytes for its name
		data = binary.BigEndian.AppendUint32(data, uint32(number))
	}
	return append(data, 0, 0, 'X', 0)
}

func TestAChangeOfTimeZoneIsSeenAtOnce(t *testing.T) {
	zone := localZone{path: filepath.Join(t.TempDir(), "localtime"), location: time.UTC}
	var newDay midnight
	for _, tc := range []struct {
		file    []byte
		hours   int
		changes bool
	}{{zoneFile(9), 9, true}, {zoneFile(-3), -3, true}, {[]byte("damaged"), -3, false}} {
		replacement := filepath.Join(t.TempDir(), "zone")
		rig.Check(t, os.WriteFile(replacement, tc.file, 0o600))
		rig.Check(t, os.Rename(replacement, zone.path))
		if _, offset := zone.now().Zone(); offset != tc.hours*60*60 {
			t.Errorf("the offset is %d s, want %d hours", offset, tc.hours)
		}
		noon := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC).In(zone.current())
		if redrawn := newDay.due(noon); redrawn != tc.changes {
			t.Errorf("at %d hours, the date is looked at again: %v", tc.hours, redrawn)
		}
	}
}
