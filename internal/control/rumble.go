package control

// Rumble is how hard a pad is shaken.
type Rumble uint8

// The rumbles.
const (
	LightRumble Rumble = iota // a bite
	FirmRumble                // a crash
)
