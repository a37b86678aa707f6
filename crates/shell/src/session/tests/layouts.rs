//! Keys under other keyboard layouts.

use super::*;
use crate::app::Settings;
use crate::app::bindings::Command;

#[test]
fn an_unbound_letter_acts_by_its_position() {
    for mute in ["\x1b[1100::109;;1100u", "ь", "Ь", "μ", "\x1b[59::109u"] {
        let mut host = Host::playing();
        host.press(mute);
        assert!(host.session.app.settings().mute, "{mute:?}");
    }
}

#[test]
fn a_bound_letter_keeps_its_binding_wherever_it_is() {
    let mut settings = Settings::default();
    settings.bindings.rebind(Command::Mute, &[Key::Char('з')]).unwrap();
    let mut config = AppConfig::new(GAMES);
    config.profile.settings = settings;
    let app = App::new(config).unwrap();
    let keys = [('з', 'p'), ('a', 'q'), ('щ', 'o'), (',', 'm')]
        .map(|(typed, base)| app.key_for(typed, base));
    assert_eq!(keys, ['з', 'a', 'o', ','].map(Key::Char));
}
