package desktop

import "testing"

func TestHasGPU(t *testing.T) {
	for _, tc := range []struct {
		name       string
		extensions []string
		device     string
		want       bool
	}{
		{"a laptop", []string{"DRI2", "DRI3"}, "/dev/dri/renderD*", true},
		{"NVIDIA's driver", []string{"NV-GLX"}, "", true},
		{"WSL", nil, "/dev/dxg", true},
		{"VNC on a laptop", nil, "/dev/dri/renderD*", false},
		{"a plain frame buffer", []string{"DRI2"}, "", false},
	} {
		if got := hasGPU(tc.extensions, func(pattern string) bool { return pattern == tc.device }); got != tc.want {
			t.Errorf("%s: got %v", tc.name, got)
		}
	}
}

func TestScaleFrom(t *testing.T) {
	for resources, want := range map[string]float64{
		"":                                   1,
		"Xcursor.size:\t48\nXft.dpi:\t192\n": 2,
		"Xft.dpi: 144":                       1.5,
		"Xft.dpi: 101":                       1,
		"Xft.dpi: huge":                      1,
	} {
		if got := scaleFrom(resources); got != want {
			t.Errorf("%q: got %v, want %v", resources, got, want)
		}
	}
}
