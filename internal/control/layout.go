package control

// Layout is what is printed on a keyboard's keys. Its zero value is a US keyboard.
type Layout struct {
	Caps [256]rune // by Key; zero where the key types nothing
}
