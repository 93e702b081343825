package i18n

func zhPlain() map[string]string {
	return map[string]string{}
}
