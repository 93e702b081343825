package i18n

func zhScreen() map[string]string {
	return map[string]string{}
}
