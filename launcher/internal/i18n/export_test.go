package i18n

// Tables returns a language's texts in each plural form that its file uses.
func Tables(lang string) map[string]map[string]string {
	tables := map[string]map[string]string{}
	for _, form := range formNames {
		table, used := map[string]string{}, form == "other"
		for english, entry := range New(lang).language().Texts {
			if forms, varies := entry.(map[string]any); varies && forms[form] != nil {
				entry, used = forms[form], true
			} else if varies {
				entry = forms["other"]
			}
			table[english], _ = entry.(string)
		}
		if used {
			tables[form] = table
		}
	}
	return tables
}
