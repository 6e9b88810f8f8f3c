//! Arrow keys set the wind, and two held together give a diagonal.

use sim::forest::settings::{ForestScope, WIND};
use sim::forest::wind::Wind;
use ui::browser::keys;
use ui::form::Form;

pub fn use_wind_keys(form: Form<ForestScope>) {
    keys::on_arrows(move |across, down| form.set(WIND, Wind::towards(across, down)));
}
