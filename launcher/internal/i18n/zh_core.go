package i18n

func zhCore() map[string]string {
	return map[string]string{}
}
