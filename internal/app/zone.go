package app

import (
	"os"
	"time"
)

// localZone follows the system's time zone, which Go itself reads only once.
type localZone struct {
	path     string      // of the system's zone file; empty if TZ has chosen the zone
	loaded   os.FileInfo // of the file that location came from
	location *time.Location
}

func newLocalZone() *localZone {
	zone := &localZone{location: time.Local}
	if _, chosen := os.LookupEnv("TZ"); !chosen {
		zone.path = "/etc/localtime"
	}
	return zone
}

// now is the present time on the player's wall clock.
func (z *localZone) now() time.Time { return time.Now().In(z.current()) }

// current reads the zone file again if it has changed. With no file, or a damaged one, the zone stays as it was.
func (z *localZone) current() *time.Location {
	info, err := os.Stat(z.path)
	if err != nil || os.SameFile(info, z.loaded) && info.ModTime().Equal(z.loaded.ModTime()) {
		return z.location
	}
	data, _ := os.ReadFile(z.path) // A failure leaves data that is refused below.
	location, err := time.LoadLocationFromTZData("Local", data)
	if err == nil {
		z.location = location
		z.loaded = info
	}
	return z.location
}
