//! The slow work on a map: finding its faults, and making it ready to draw.

use glam::IVec2;
use tuicade_engine::editing::{Editing, MapText, Preview};
use tuicade_engine::text::capitalised;
use tuicade_engine::{GameEntry, MapChoice, MapError, Setup};

pub struct Fault {
    /// The line of the file, from 1.
    pub line: usize,
    /// None for a fault of the header, or of the map as a whole.
    pub square: Option<IVec2>,
    pub cause: String,
}

pub struct Review {
    /// The map that this is true of.
    pub map: MapText,
    pub faults: Vec<Fault>,
    pub preview: Box<dyn Preview>,
}

impl Review {
    pub fn of(entry: &'static GameEntry, editing: &Editing, map: &MapText) -> Self {
        let text = map.to_string();
        let own = Some(MapChoice::own(String::new(), text.clone()));
        let refusal = entry.start(Setup { map: own, ..Setup::new(entry.info) }).err();
        let fault = |fault: &MapError| {
            let place = fault.column().map(|column| map.place_of(fault.line(), column));
            let square = place.map(|place| (place + editing.spacing / 2) / editing.spacing);
            Fault { line: fault.line(), square, cause: capitalised(fault.cause()) }
        };
        let fits = map.size().cmple(editing.largest * editing.spacing).all();
        let draft = MapChoice::draft(String::new(), text);
        Self {
            map: map.clone(),
            faults: refusal.iter().flat_map(MapError::faults).map(fault).collect(),
            preview: if fits { (editing.preview)(map, &draft) } else { Box::new(()) },
        }
    }
}
