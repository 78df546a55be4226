package control

// PadType tells what is printed on a pad's buttons.
type PadType uint8

// The types of pad.
const (
	XboxPad PadType = iota // also any other pad that SDL knows
	PlayStationPad
	PlayStation3Pad // which has Start where later ones have Options
	NintendoPad
	PlainJoystick // SDL does not know it, so its buttons have only numbers
)
