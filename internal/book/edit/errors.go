package edit

import (
	"path/filepath"

	"gbtool/internal/base/i18n"
)

func changedMeanwhile(name string) error {
	return i18n.T(
		"%s has changed since it was read, so nothing was changed. Try again.",
		"%s a changé depuis sa lecture ; rien n’a été modifié. Réessayez.",
	).Err(name)
}

func alreadyExists(name string) error {
	return i18n.T(
		"%s already exists, so nothing was changed. Move it and try again.",
		"%s existe déjà ; rien n’a été modifié. Déplacez-le et réessayez.",
	).Err(name)
}

func readOnly(name string) error {
	return i18n.T(
		"%s is read-only, so nothing was changed. Make it writable and try again.",
		"%s est en lecture seule ; rien n’a été modifié. Rendez-le modifiable et réessayez.",
	).Err(name)
}

func unwritable(dir string, err error) error {
	return i18n.T(
		"cannot write in %s: %s. Nothing was changed. Check that it is a folder that can be written to, and that the disk has room.",
		"impossible d’écrire dans %s : %s. Rien n’a été modifié. Vérifiez que c’est un dossier accessible en écriture, et que le disque n’est pas plein.",
	).Err(filepath.Clean(dir), err)
}

func stranded(dir, name string) error {
	return i18n.T(
		"a change to this book was cut short, and %s stops gbtool from finishing it. The folder %s holds its files as they were (.old) and "+
			"as they were to be (.new), in the order of its journal. Copy back what you need, then delete that folder.",
		"une modification de ce livre a été interrompue, et %s empêche gbtool de la terminer. Le dossier %s contient ses fichiers d’avant (.old) et "+
			"d’après (.new), dans l’ordre de son journal. Recopiez ce qu’il vous faut, puis supprimez ce dossier.",
	).Err(name, filepath.Join(dir, stagingDir))
}
