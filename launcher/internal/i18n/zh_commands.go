package i18n

func zhCommands() map[string]string {
	return map[string]string{}
}
