package profile

// EndVisit forgets what a visitor to a kiosk has left: the changed settings, the saved games and the last
// game. The records stay. Take the visitor's game off the board first.
//
// It changes no file. A store that was opened for visitors has written none of those things.
func EndVisit(settings *Settings, records *Records, saved *SavedGames) {
	settings.Settings = settings.atStartup
	delete(records.replays, LastGame)
	saved.games = nil
}
