use formats::table::{Dialect, Table};
use sim::forest::FOREST;
use sim::forest::settings::{ForestSettings, SPREAD};
use sim::{Command, Controller, Driver};

#[test]
fn each_row_has_the_settings_in_force_and_semicolons_bring_decimal_commas() {
    let query = "seed=4&width=9&height=9&density=1&fires=centre&growth=0&ignition=0&humidity=0.5";
    let mut settings = ForestSettings::from_query(query).0;
    let mut forest = Controller::new(&FOREST, settings.clone().widen());
    forest.advance(1);
    settings.try_set(SPREAD, 0.0).unwrap();
    forest.apply(Command::Set(settings.into_values()));
    forest.advance(1);
    let mut csv = Vec::new();
    Table::new(&mut csv, Dialect::Semicolons)
        .steps(&FOREST, forest.timeline().history().latest(9).cloned())
        .unwrap();
    assert_eq!(
        String::from_utf8(csv).unwrap(),
        "step;empty;trees;burning;ash;edited;seed;width;height;start;density;fires;\
         growth;ignition;humidity;spread;embers;wind;neighbours;wrap\n\
         0;0;80;1;0;0;4;9;9;0;1;centre;0;0;0,5;1;0,7;none;8;0\n\
         1;0;72;8;1;0;4;9;9;0;1;centre;0;0;0,5;1;0,7;none;8;0\n\
         2;1;72;0;8;1;4;9;9;0;1;centre;0;0;0,5;0;0,7;none;8;0\n"
    );
}
