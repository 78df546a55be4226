//go:build !windows && !darwin

package locale

// platformLocales is empty where the environment says it all.
func platformLocales() []string { return nil }
