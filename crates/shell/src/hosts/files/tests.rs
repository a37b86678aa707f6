use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

use tempfile::TempDir;

use super::*;

#[test]
fn a_write_goes_through_links_even_to_a_file_that_is_not_there_yet() {
    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name);
    symlink("second", path("first")).unwrap();
    symlink("dotfiles/real", path("second")).unwrap();
    for text in ["new", "replaced"] {
        write(&path("first"), text).unwrap();
        assert_eq!(fs::read_to_string(path("dotfiles/real")).unwrap(), text);
        assert!(path("first").is_symlink() && path("second").is_symlink());
    }
    symlink("loop", path("loop")).unwrap();
    assert!(format!("{:#}", write(&path("loop"), "").unwrap_err()).contains("symbolic links"));
}

#[test]
fn a_file_keeps_its_mode_and_owner_and_what_root_makes_belongs_to_the_folders_owner() {
    let folder = TempDir::new().unwrap();
    let (old, new) = (folder.path().join("old"), folder.path().join("data/new"));
    fs::write(&old, "old").unwrap();
    fs::set_permissions(&old, Permissions::from_mode(0o640)).unwrap();
    if rustix::process::geteuid().is_root() {
        chown(&old, Some(1234), Some(1235)).unwrap();
        chown(folder.path(), Some(1236), Some(1237)).unwrap();
    }
    let owner = |path: &Path| fs::metadata(path).map(|it| (it.uid(), it.gid())).unwrap();
    let mode = |path: &Path| fs::metadata(path).unwrap().mode() & 0o777;
    let before = owner(&old);
    write_private(&old, "text").unwrap();
    write_private(&new, "text").unwrap();
    let lock = new.with_file_name(".lock");
    open_for_locking(&lock).unwrap();
    assert_eq!((owner(&old), mode(&old), mode(&new)), (before, 0o640, 0o600));
    assert_eq!([&new, &lock, folder_of(&new)].map(owner), [owner(folder.path()); 3]);
}

#[test]
fn a_write_that_fails_half_way_or_is_only_checked_leaves_nothing_behind() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a");
    fs::write(&path, "old").unwrap();
    let failed = write_with(&path, |out| {
        out.write_all(&vec![0; MIB])?;
        anyhow::bail!("no more")
    });
    assert_eq!(failed.unwrap_err().to_string(), "no more");
    check_writable(&folder.path().join("b")).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_socket_or_other_special_file_is_never_replaced() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("socket");
    let _listener = std::os::unix::net::UnixListener::bind(&path).unwrap();
    assert!(write(&path, "text").is_err() && !path.is_file());
}

#[test]
fn an_input_is_known_under_any_name() {
    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name);
    write(&path("maps/a"), "a").unwrap();
    write(&path("copy"), "a").unwrap();
    symlink("maps/a", path("soft")).unwrap();
    fs::hard_link(path("maps/a"), path("hard")).unwrap();
    let is_refused = |name| ensure_not_input(&path(name), [&*path("maps/a")]).is_err();
    let names = ["maps/../maps/a", "soft", "hard", "missing/../maps/a", "copy", "new"];
    assert_eq!(names.map(is_refused), [true, true, true, true, false, false]);
}
