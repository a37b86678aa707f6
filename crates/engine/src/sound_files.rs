//! The sound files that a game embeds.

#[cfg(feature = "audio")]
use include_dir::Dir;

/// A folder of WAV files inside the program, from [`built_in_sounds!`](crate::built_in_sounds).
///
/// An event or a loop named `hit` plays `hit.wav`, or else one of `hit-1.wav`, `hit-2.wav` and so
/// on. With no such file it is silent.
#[derive(Clone, Copy)]
pub struct Sounds {
    #[cfg(feature = "audio")]
    folder: &'static Dir<'static>,
}

impl Sounds {
    /// For a game with no sounds.
    pub const NONE: Self = Self {
        #[cfg(feature = "audio")]
        folder: &Dir::new("", &[]),
    };
}

#[cfg(feature = "audio")]
impl Sounds {
    #[doc(hidden)]
    pub const fn embedded(folder: &'static Dir<'static>) -> Self {
        Self { folder }
    }

    /// The contents of each file that `name` may play.
    pub fn variants(self, name: &str) -> Vec<&'static [u8]> {
        let file = |tail: &str| Some(self.folder.get_file(format!("{name}{tail}.wav"))?.contents());
        match file("") {
            Some(only) => vec![only],
            None => (1..u8::MAX).map_while(|number| file(&format!("-{number}"))).collect(),
        }
    }

    /// The name and contents of every WAV file.
    pub fn files(self) -> impl Iterator<Item = (String, &'static [u8])> {
        self.folder.files().filter_map(|file| {
            Some((file.path().to_str()?.strip_suffix(".wav")?.to_owned(), file.contents()))
        })
    }
}

/// Leaves out the files, which are megabytes.
impl std::fmt::Debug for Sounds {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Sounds").finish_non_exhaustive()
    }
}

/// Embeds a folder as [`Sounds`]: `built_in_sounds!("$CARGO_MANIFEST_DIR/sounds/paddles")`.
/// Without the `audio` feature, it embeds nothing.
///
/// Cargo notices a file that has changed or gone. For it to notice a new one, have the crate's
/// `build.rs` print `cargo::rerun-if-changed=sounds`.
#[macro_export]
macro_rules! built_in_sounds {
    ($folder:tt) => {
        $crate::embed_sounds!($folder)
    };
}

#[cfg(feature = "audio")]
#[doc(hidden)]
#[macro_export]
macro_rules! embed_sounds {
    ($folder:tt) => {{
        use $crate::include_dir;
        static FOLDER: include_dir::Dir = include_dir::include_dir!($folder);
        $crate::Sounds::embedded(&FOLDER)
    }};
}

#[cfg(not(feature = "audio"))]
#[doc(hidden)]
#[macro_export]
macro_rules! embed_sounds {
    ($folder:tt) => {
        $crate::Sounds::NONE
    };
}
