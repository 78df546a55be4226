package main

import (
	"slices"

	"snake/internal/view/look"
)

// measurement is all that is found out about one real game.
type measurement struct {
	realGame
	frames, earlierFrames recording
	withSound, muted      cost
	floor, vonsh, classic cost // of what it is compared with
}

// realGames measures one kind of game on all its grounds at once, full screen and without a GPU.
func (b bench) realGames(kind string) {
	var games []*measurement
	for _, g := range onEveryGround(kind) {
		if b.ground == "" || g.ground == b.ground || kind == "demo" {
			games = append(games, &measurement{realGame: g})
		}
	}
	b.measureFrames(games)
	b.measureCosts(games)
	for _, m := range games {
		b.worst[kind] = b.worst[kind].orWorse(m.figures())
		m.report()
	}
}

func fullScreen(binary string, flags ...string) []string {
	return append([]string{binary, "--fullscreen", "--renderer", "software"}, flags...)
}

// firstOf finds the first game with the same replay as m. A floor and an earlier
// build have no grounds, so they are measured for that game alone.
func firstOf(games []*measurement, m *measurement) *measurement {
	return games[slices.IndexFunc(games, func(other *measurement) bool { return other.name == m.name })]
}

// measureFrames records each game's frames, beside Classic and any earlier build.
func (b bench) measureFrames(games []*measurement) {
	starters := []starter{circling(b.snake)}
	for _, m := range games {
		starters = append(starters, probed(&m.frames, m.watch, fullScreen(b.snake, "--mute")...))
		if b.earlier != "" && m == firstOf(games, m) {
			starters = append(starters, probed(&m.earlierFrames, m.watchAsItComes, fullScreen(b.earlier, "--mute")...))
		}
	}
	classic := sideBySide(gameLength, starters...)[0]
	for _, m := range games {
		m.classic = classic
		m.earlierFrames = firstOf(games, m).earlierFrames
	}
}

// measureCosts plays each game with sound and muted, beside vonsh and the floor of the recorded frames.
func (b bench) measureCosts(games []*measurement) {
	var starters []starter
	var places []*cost
	add := func(place *cost, start starter) {
		places = append(places, place)
		starters = append(starters, start)
	}
	for _, m := range games {
		add(&m.withSound, m.watch(fullScreen(b.snake)...))
		add(&m.muted, m.watch(fullScreen(b.snake, "--mute")...))
		if m == firstOf(games, m) {
			add(&m.floor, m.frames.floor)
		}
	}
	add(&games[0].vonsh, playVonsh)
	for i, c := range sideBySide(gameLength, starters...) {
		*places[i] = c
	}
	for _, m := range games {
		m.vonsh = games[0].vonsh
		m.floor = firstOf(games, m).floor
	}
}

func (m *measurement) figures() figures {
	f := figures{
		cpu:          m.withSound.cpu,
		againstVonsh: m.withSound.cpu / m.vonsh.cpu,
		againstFloor: m.muted.cpu / m.floor.cpu,
		sprites:      m.frames.spritesAfter(warmUp),
		slowFrame:    m.frames.percentile(99),
		memory:       m.withSound.resident - m.classic.resident,
	}
	if m.earlierFrames != nil {
		f.againstEarlier = f.slowFrame / m.earlierFrames.percentile(99)
	}
	return f
}

func (m *measurement) report() {
	f := m.figures()
	limit := targets()
	on := string(m.ground) + ": "
	judgeRatio(on+"with sound", m.withSound, "vonsh", m.vonsh, limit.againstVonsh)
	judgeRatio(on+"muted", m.muted, "its floor", m.floor, limit.againstFloor)
	judge(on+"resident, over Classic's", f.memory, limit.memory, "MB")
	judge(on+"new sprites after 10 s", f.sprites, limit.sprites, "a second")
	report(on+"frames", m.frames.rate(), "a second")
	report(on+"median frame: CPU", m.frames.percentile(50), "ms")
	report(on+"worst frame: CPU", m.frames.percentile(100), "ms")
	report(on+"99th-percentile frame: CPU", f.slowFrame, "ms")
	if m.earlierFrames != nil {
		report("the earlier build's", m.earlierFrames.percentile(99), "ms")
		judge(on+"against the earlier build's", f.againstEarlier, limit.againstEarlier, "times")
	}
}

// gpuSprites counts sprites on the GPU path, for each kind of game on a different ground. The
// windows are small, so that emulated OpenGL can keep up with all the games at once.
func (b bench) gpuSprites() {
	kinds := gameKinds()
	grounds := []look.Ground{look.Lawn, look.Dunes, look.Cave, look.Night, look.Frost}
	recordings := make([]recording, len(kinds))
	command := []string{b.snake, "--size", "640x480", "--renderer", "gpu", "--mute"}
	var starters []starter
	for i, kind := range kinds {
		games := onEveryGround(kind)
		g := games[slices.IndexFunc(games, func(g realGame) bool { return g.ground == grounds[i] })]
		starters = append(starters, probed(&recordings[i], g.watch, command...))
	}
	sideBySide(gameLength, starters...)
	for i, kind := range kinds {
		sprites := recordings[i].spritesAfter(warmUp)
		b.worst[kind] = b.worst[kind].orWorse(figures{sprites: sprites})
		on := kind + " on " + string(grounds[i]) + ": "
		report(on+"frames", recordings[i].rate(), "a second")
		judge(on+"new sprites after 10 s", sprites, targets().sprites, "a second")
	}
}
