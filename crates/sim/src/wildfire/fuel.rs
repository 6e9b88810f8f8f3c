//! Anderson's (1982) 13 standard fuel models, as the US Forest Service's Behave library holds them.

/// Feet and pounds, as the equations take them.
pub struct FuelModel {
    pub name: &'static str,
    pub depth: f64,
    /// The moisture at which dead fuel stops burning, as a fraction.
    pub extinction: f64,
    /// Of 1-hour, 10-hour and 100-hour fuel, in lb/ft².
    pub dead_loads: [f64; 3],
    pub live_load: f64,
    /// The surface-to-volume ratio of the 1-hour fuel, in 1/ft.
    pub fine_ratio: f64,
}

const fn model(
    name: &'static str,
    depth: f64,
    extinction: f64,
    loads: [f64; 4],
    fine_ratio: f64,
) -> FuelModel {
    let [fine, medium, coarse, live_load] = loads;
    FuelModel { name, depth, extinction, dead_loads: [fine, medium, coarse], live_load, fine_ratio }
}

/// Model 1 comes first.
pub const FUELS: [FuelModel; 13] = [
    model("Short grass", 1.0, 0.12, [0.034, 0.0, 0.0, 0.0], 3500.0),
    model("Grass under trees", 1.0, 0.15, [0.092, 0.046, 0.023, 0.023], 3000.0),
    model("Tall grass", 2.5, 0.25, [0.138, 0.0, 0.0, 0.0], 1500.0),
    model("Chaparral", 6.0, 0.2, [0.23, 0.184, 0.092, 0.23], 2000.0),
    model("Brush", 2.0, 0.2, [0.046, 0.023, 0.0, 0.092], 2000.0),
    model("Dormant brush", 2.5, 0.25, [0.069, 0.115, 0.092, 0.0], 1750.0),
    model("Southern rough", 2.5, 0.4, [0.052, 0.086, 0.069, 0.017], 1750.0),
    model("Needle litter", 0.2, 0.3, [0.069, 0.046, 0.115, 0.0], 2000.0),
    model("Leaf litter", 0.2, 0.25, [0.134, 0.019, 0.007, 0.0], 2500.0),
    model("Timber", 1.0, 0.25, [0.138, 0.092, 0.23, 0.092], 2000.0),
    model("Light slash", 1.0, 0.15, [0.069, 0.207, 0.253, 0.0], 1500.0),
    model("Medium slash", 2.3, 0.2, [0.184, 0.644, 0.759, 0.0], 1500.0),
    model("Heavy slash", 3.0, 0.25, [0.322, 1.058, 1.288, 0.0], 1500.0),
];

/// What covers a cell: one of the fuel models by its number, or something that does not burn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cover(pub u8);

impl Cover {
    pub const WATER: Self = Self(0);
    pub const SHORT_GRASS: Self = Self(1);
    pub const WOODED_GRASS: Self = Self(2);
    pub const TALL_GRASS: Self = Self(3);
    pub const CHAPARRAL: Self = Self(4);
    pub const BRUSH: Self = Self(5);
    pub const LEAF_LITTER: Self = Self(9);
    pub const TIMBER: Self = Self(10);
    pub const ROCK: Self = Self(14);
    pub const ROAD: Self = Self(15);
    pub const COUNT: usize = 16;

    /// Its place in [`FUELS`], if it is fuel.
    #[inline]
    pub fn fuel(self) -> Option<usize> {
        usize::from(self.0).checked_sub(1).filter(|&nth| nth < FUELS.len())
    }

    pub fn name(self) -> &'static str {
        match (self.fuel(), self) {
            (Some(nth), _) => FUELS[nth].name,
            (_, Self::WATER) => "Water",
            (_, Self::ROCK) => "Rock",
            _ => "Road",
        }
    }
}
