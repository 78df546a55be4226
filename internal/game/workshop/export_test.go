package workshop

// Held counts the files whose drawings the folder has in memory.
func (f *Folder) Held() int { return len(f.held) }
