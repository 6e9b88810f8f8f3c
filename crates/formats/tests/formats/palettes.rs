use formats::palette::{Error, read};
use sim::colour::Rgb;
use sim::random::{Random, Stream};

const COLOURS: [Rgb; 3] = [Rgb(0x102030), Rgb(0xff8800), Rgb(0x00aaff)];

const TEXTS: &[&str] = &[
    "GIMP Palette\nName: Café 3\nColumns: 4\n# 1 2 3\n 16  32  48\t12 34\n255 136 0 Orange\n0 170 255\n",
    "GIMP Palette\nChannels: RGBA\n16 32 48 255 Dark\n255 136 0 128\n0 170 255 0",
    "JASC-PAL\n0100\n3\n16 32 48\n255 136 0 255\n0 170 255\n",
    "102030\nFF8800\n00aaff",
    "102030ff\nff880080\n00aaffff\n",
    ";paint.net Palette File\n;like #123456 or FF000000\nFF102030\n80FF8800 ; half clear\nFF00AAFF\n",
    "FF102030\nFFFF8800\nFF00AAFF\n",
    "#102030, #f80;#00AAFFcc",
    "rgb(16, 32, 48)\nrgba(100% 136 0 / 0.5)\nrgb(0,170,255)",
    "const FIRE: [u32; 3] = [\n  0x102030, // not #000000\n  0xFF8800, 0x00aaff,\n];",
    ":root {\n  /* was #123456,\n  and #654321 */\n  --fade-100: #102030;\n  --b: #ff8800;\n  --c: rgb(0 170 255);\n}",
    "https://coolors.co/palette/102030-ff8800-00aaff?ref=abcdef",
    "name,hex\nDark,102030\n\"Orange, bright\",ff8800\nSky,00aaff",
    "[[16, 32, 48], [255, 136, 0], [0, 170, 255]]",
    "16;32;48\n255;136;0\n0;170;255",
    "sep=;\nBlue (0-255);Green (0-255);Red (0-255)\n48;32;16\n0;136;255\n255;170;0",
    "```json\n[\"#102030\", \"#f80\", \"#0af\"]\n```",
    "1 16 32 48\n2 255 136 0\n3 0 170 255",
    "0x10,0x20,0x30,\n0xFF,0x88,0x00,0x00,0xAA,0xFF",
    "Decade #102030\nOrange #ff8800 rgb(255, 136, 0)\nSky 2 #00aaff",
    "static const uint8_t pal[3][3] = {\n{16, 32, 48}, {255, 136, 0},\n{0, 170, 255}};",
    "let heat = vec![Rgb::new(16, 32, 48), Color(0xFF8800), '#0af'];",
    "export const heat = { coal: '#102030', rest: [{ b: 0, g: 136, r: 255 }, 'hsl(200 100% 50%)'] };",
    "HEAT = (\n(16, 32, 48), # dark\n(255, 136, 0), (0, 170, 255))",
    "$a: #102030;\n$b: #f80;\n$gap: 12px;\n$c: #0af;\n$all: linear-gradient(90deg,\n#102030, #f80, #0af);",
    "a { background: #102030; background: linear-gradient(to top, #102030 0%, #f80 50%, #0af) }",
    "#102030\n#f80\n#0af\nrgb(16, 32, 48)\nrgb(255, 136, 0)\nrgb(0, 170, 255)",
    "{\"a\": [\"#102030\", \"#f80\", \"#0af\"], \"b\": [[16, 32, 48], [255, 136, 0], [0, 170, 255]]}",
    "--a: #102030; --b: #f80; --c: #0af; --a-rgb: 16, 32, 48; --b-rgb: 255, 136, 0; --c-rgb: 0, 170, 255;",
];

fn riff() -> Vec<u8> {
    [
        &b"RIFF\x1c\0\0\0PAL data\x10\0\0\0\0\x03\x03\0"[..],
        &[16, 32, 48, 0, 255, 136, 0, 0, 0, 170, 255, 0],
    ]
    .concat()
}

fn adobe() -> Vec<u8> {
    let mut file = b"ASEF\0\x01\0\0\0\0\0\x04\xc0\x01\0\0\0\x04\0\x01\0\0".to_vec();
    for colour in COLOURS {
        file.extend(b"\0\x01\0\0\0\x18\0\x02\0a\0\0RGB ");
        file.extend(
            colour.opaque()[..3]
                .iter()
                .flat_map(|&channel| (f32::from(channel) / 255.0).to_be_bytes()),
        );
        file.extend([0, 2]);
    }
    file
}

fn png(width: u32, height: u32, pixel: impl Fn(u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    let pixels: Vec<u8> = (0..width * height).flat_map(pixel).collect();
    encoder
        .write_header()
        .expect("a valid picture")
        .write_image_data(&pixels)
        .expect("a valid picture");
    file
}

fn files() -> Vec<Vec<u8>> {
    let enlarged = png(32, 8, |at| {
        COLOURS.get(at as usize % 32 / 8).map_or([9, 9, 9, 0], |colour| colour.opaque())
    });
    TEXTS.iter().map(|text| text.as_bytes().to_vec()).chain([riff(), adobe(), enlarged]).collect()
}

#[test]
fn every_format_gives_its_colours_in_order() {
    for file in files() {
        assert_eq!(read(&file), Ok(COLOURS.to_vec()), "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    for text in TEXTS {
        let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
        };
        for saved in [
            format!("\u{feff}{text}").into_bytes(),
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
            text.chars().map(|latin1| latin1 as u8).collect(),
            text.replace('\n', " \r\n\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace(' ', "\t").into_bytes(),
            text.to_uppercase().into_bytes(),
            format!("\nMy best fire, 2 of 3\n{text}\n\n").into_bytes(),
        ] {
            assert_eq!(read(&saved), Ok(COLOURS.to_vec()), "{}", String::from_utf8_lossy(&saved));
        }
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_line() {
    let many = "#123456\n".repeat(257);
    for (file, message) in [
        (&b""[..], "at least 2 colours, and this has 0"),
        (b"ff00g0\n000000\nffffff", "Line 1 should be a colour"),
        (b"#000\n\n#12345\n#fff", "Line 3 should be a colour"),
        (b"000000\nffffff\nrde", "Line 3 should be a colour"),
        (b"--a: #000;\n--b: hsl(1 2%);\n--c: #fff;", "Line 2 should be a colour"),
        (b"black, ornage, white\n#000\n#fff", "Line 1 should be a colour"),
        (b"black, #c82805\norange, #ffdc5a", "Line 1 should be one colour and its name"),
        (b"0 0 0\n9 9 9\n1 256 3", "Line 3 should be red, green and blue"),
        (b"r,g,b\n0,0,0\n1,,3\n4,5,6", "Line 3 should be red, green and blue"),
        (b"a = [1, 2, 3,\n4, 5, 6,\n7]", "Line 3 should be numbers that come in threes"),
        (b"a = [0,0,0,255, 9,9,9,255, 5,5,5,255]", "Line 1 should be numbers that come in threes"),
        (b"a = ['#000', '#fff']\nb = ['#111']", "Line 2 should be part of one array"),
        (b"a = [\nCHSV(1, 2, 3), CHSV(4, 5, 6)]", "Line 2 should be part of one array"),
        (b"[\"#000\",\n\"fire\",\n\"#fff\"]", "Line 2 should be a colour"),
        (b"--a: #000;\n--b: #fff;\n--a: #888;", "Line 3 should be a new name"),
        (b"linear-gradient(#000, var(--x), #fff)", "Line 1 should be a colour"),
        (b"0\x000\x000\0\n\0f\0f\0f\0", "not a kind of palette file"),
        (b"GIMP Palette\n0 0 0\n1 256 3", "Line 3 should be red, green and blue"),
        (b"JASC-PAL\n0100\n3\n0 0 0\n1 1 1", "Line 3 promises 3 colours, but there are 2"),
        (b"\x10\0\0\0\xe0\xa5\x01\0", "Aseprite sprite"),
        (b"PK\x03\x04\0\0\0", "not a kind of palette file"),
        (&riff()[..30], "RIFF palette file is damaged"),
        (&adobe()[..70], "Adobe swatch file is damaged"),
        (many.as_bytes(), "more than 256 colours"),
        (&png(300, 1, |at| [at as u8, (at / 256) as u8, 0, 255]), "more than 256 colours"),
        (&vec![b' '; 4 * 1024 * 1024 + 1], "limit of 4 MB"),
    ] {
        let found = read(file).unwrap_err().to_string();
        assert!(found.contains(message), "{found}, expected {message}");
    }
    assert_eq!(read(&png(2049, 2048, |_| [0; 4])), Err(Error::TooManyPixels(2049, 2048)));
}

#[test]
fn files_that_are_easy_to_misread_give_their_colours() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/palettes");
    let files: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(files.len(), 12);
    for file in files {
        let expected = match file.file_name().unwrap().to_str().unwrap() {
            "css-names.txt" => "000000-c82805-ffa500-ffdc5a-ffffff",
            "gradient.css" => "000000-c82805-ffcc00-ffffff",
            "damaged-first-row.txt" => "Line 1 should be",
            _ => "0a0000-c82805-ffdc5a",
        };
        let found = read(&std::fs::read(&file).unwrap()).map_or_else(
            |error| error.to_string()[..expected.len().min(16)].to_owned(),
            |colours| sim::settings::Value::Colours(colours).to_string(),
        );
        assert_eq!(found, expected, "{}", file.display());
    }
}

#[test]
fn names_alpha_and_other_spaces_are_not_taken_for_colours() {
    let plum = "1a1c2c-5d275d";
    for (text, expected) in [
        ("Black - #1a1c2c\nPlum - #5d275d", plum),
        ("1. Black - #1a1c2c\n2. Plum - #5d275d", plum),
        ("uint32_t p[]={0x001a1c2c,0x005d275d};", plum),
        ("uint32_t p[]={0x001a1c2c,0xFF5d275d};", plum),
        (r##"const p=[["red","#1a1c2c"],["green","#5d275d"]]"##, plum),
        ("$p: (\n\"black\": #1a1c2c,\n\"plum\": #5d275d\n);", plum),
        ("$black: #000;\n$p: (\"a\": #1a1c2c, \"b\": #5d275d);", "000000-1a1c2c-5d275d"),
        ("BLACK = (26, 28, 44)\nPURPLE = (93, 39, 93)", plum),
        ("const vec3 a = vec3(0.0,0.0,0.2);\nconst vec3 b = vec3(1.0,0.0,0.0);", "000033-ff0000"),
        ("x = [(0,0,0),(1,0,0),(1,1,1)]", "000000-ff0000-ffffff"),
        ("let p = [Color::hsl(20.0, 1.0, 0.5), Color::hsl(200.0, 0.5, 0.3)];", "Line 1 should"),
        ("H,S,V\n233,41,17\n200,58,36", "Line 1 should"),
        ("byte heat[] = {\n0, 0,0,0,\n128, 255,0,0,\n255, 255,255,255 };", "Line 2 should"),
    ] {
        match read(text.as_bytes()) {
            Ok(colours) => assert_eq!(sim::settings::Value::Colours(colours).to_string(), expected),
            Err(error) => assert!(error.to_string().starts_with(expected), "{text}: {error}"),
        }
    }
}

#[test]
fn a_png_with_a_broken_colour_table_is_refused() {
    for table_bytes in [4, 8, 771] {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 2, 1);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(vec![7; table_bytes]);
        encoder.write_header().unwrap().write_image_data(&[0, 1]).unwrap();
        assert_eq!(read(&file), Err(Error::Damaged("PNG")));
    }
}

#[test]
fn a_mangled_file_never_panics_or_gives_too_many_colours() {
    let mut random = Random::new(1, Stream::Steps);
    for file in files().iter().cycle().take(30_000) {
        let count = read(&crate::mangled(file, &mut random)).map_or(2, |colours| colours.len());
        assert!((2..=256).contains(&count));
    }
}

#[test]
fn a_list_that_comes_again_in_the_same_notation_is_stripes_and_a_full_one_may_come_in_another() {
    assert_eq!(read(b"#f00 #00f #f00 #00f").map(|colours| colours.len()), Ok(4));
    let hex = (0..256).map(|blue| format!("#0000{blue:02x}\n"));
    let twice: String = hex.chain((0..256).map(|blue| format!("rgb(0, 0, {blue})\n"))).collect();
    assert_eq!(read(twice.as_bytes()), Ok((0..256).map(Rgb).collect()));
}
