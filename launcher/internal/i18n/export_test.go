package i18n

// ChineseParts returns the launcher's tables by the names of their files.
func ChineseParts() map[string]map[string]string {
	return map[string]map[string]string{
		"zh_core.go": zhCore(), "zh_commands.go": zhCommands(), "zh_plain.go": zhPlain(), "zh_screen.go": zhScreen(),
	}
}

// AllChinese returns the table that a Printer uses.
func AllChinese() map[string]string { return chinese() }
