package route

// IsForOwner reports whether a route is closed to the visitors of a kiosk.
func IsForOwner(to Route) bool {
	switch to.(type) {
	case Quit, MakeYourOwn, PastedMaze:
		return true
	default:
		return false
	}
}
