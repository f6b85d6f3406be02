package runlog

import (
	"errors"
	"os"
	"path/filepath"
)

// searchDepth is enough to get from a project to .tracker/runs/ID.
const searchDepth = 3

// Find returns the logs that a path stands for: a log itself, a run's folder, or a
// folder with the folders of runs in it.
func Find(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	logs, err := findBelow(path, searchDepth)
	if err == nil && len(logs) == 0 {
		err = errors.New("the folder holds no activity.jsonl of tracker's, and no progress.ndjson of kilroy's")
	}
	return logs, err
}

// IsAt reports whether a path is a folder, or a file that starts as a log does.
func IsAt(path string) bool {
	if !isFile(path) {
		info, err := os.Stat(path)
		return err == nil && info.IsDir()
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return New(file, nil).Format != nil
}

func findBelow(folder string, depth int) ([]string, error) {
	if log := logOf(folder); log != "" {
		return []string{log}, nil
	}
	if depth == 0 {
		return nil, nil
	}
	entries, err := os.ReadDir(folder)
	var logs []string
	for _, entry := range entries {
		if entry.IsDir() && entry.Name() != ".git" {
			found, _ := findBelow(filepath.Join(folder, entry.Name()), depth-1) // one that cannot be listed shows no run
			logs = append(logs, found...)
		}
	}
	return logs, err
}

// logOf returns the log of a run's folder, or "" if it is no such folder.
func logOf(folder string) string {
	for _, format := range formats {
		if log := filepath.Join(folder, format.File); isFile(log) {
			return log
		}
		if format.live == nil {
			continue
		}
		if log := format.live(folder); isFile(log) {
			return log
		}
	}
	return ""
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
