//! GeoTIFF. The `tiff` crate has the cells, and this has the tags that say where and what they are.

use std::io::{self, Cursor, Write};

use sim::geometry::Size;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::encoder::colortype::Gray32Float;
use tiff::encoder::{Compression, TiffEncoder};
use tiff::tags::Tag;
use tiff::{TiffError, TiffResult};

use super::Meaning;
use super::files::CUT_OFF;
use super::frame::{Frame, System, Unit};
use super::layer::{Allowance, Layer};
use super::map::GAP;

type Tiff<'a> = Decoder<Cursor<&'a [u8]>>;

const GDAL_METADATA: Tag = Tag::Unknown(42_112);
/// None, LZW, Deflate by its two numbers, and PackBits.
const COMPRESSIONS: [u16; 5] = [1, 5, 8, 32_946, 32_773];

/// None of those makes cells smaller by more, so a short file cannot ask for much memory.
const MAX_COMPRESSION_RATIO: usize = 3000;

/// Keys, and some of their values.
const MODEL: u16 = 1024;
const GEOGRAPHIC: u16 = 2;
const RASTER: u16 = 1025;
const AREAS: u16 = 1;
const POINTS: u16 = 2;
const PROJECTION: u16 = 3072;
const WEB_MERCATOR: u16 = 3857;
const UNIT_ACROSS: u16 = 3076;
const UNIT_UP: u16 = 4099;
const METRE: u16 = 9001;
const FOOT: u16 = 9002;
const SURVEY_FOOT: u16 = 9003;

pub fn is_tiff(bytes: &[u8]) -> bool {
    matches!(bytes, [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..])
}

fn cause(error: TiffError) -> String {
    match error {
        TiffError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => CUT_OFF.into(),
        TiffError::LimitsExceeded => CUT_OFF.into(),
        TiffError::UnsupportedError(error) => {
            format!("Kindling cannot read this kind of TIFF: {error}.")
        }
        other => format!("It is damaged: {other}."),
    }
}

pub fn read(name: &str, bytes: &[u8], allowance: &mut Allowance) -> Result<Vec<Layer>, String> {
    let mut limits = Limits::default();
    let most = bytes.len().saturating_mul(MAX_COMPRESSION_RATIO).min(1 << 30);
    (limits.decoding_buffer_size, limits.intermediate_buffer_size) = (most, most);
    let mut tiff = Decoder::new(Cursor::new(bytes)).map_err(cause)?.with_limits(limits);
    check(&mut tiff)?;
    let count = usize::from(short(&mut tiff, Tag::SamplesPerPixel).unwrap_or(1));
    let frame = frame(&mut tiff)?;
    allowance.take(frame.size, count)?;
    let bands = bands(&mut tiff, frame.size.area(), count).map_err(cause)?;
    if bands.iter().any(|band| band.len() != frame.size.area()) {
        return Err("Kindling cannot read cells of this many bits.".into());
    }

    let gap = tiff.get_tag_ascii_string(Tag::GdalNodata).ok().and_then(|it| it.trim().parse().ok());
    let metadata = tiff.get_tag_ascii_string(GDAL_METADATA).unwrap_or_default();
    let layer = |(nth, values)| {
        let mut layer = Layer::new(name, (nth, count), frame.clone(), values, gap);
        if let Some(title) = item(&metadata, nth, "description") {
            layer.title = format!("{title} {}", layer.title);
            if count > 1 {
                layer.name = format!("{} in {name}", sim::settings::excerpt(title));
            }
        }
        let unit = item(&metadata, nth, "unittype").unwrap_or_default().to_ascii_lowercase();
        layer.declared_if_heights = match key(&frame.system, UNIT_UP) {
            Some(FOOT | SURVEY_FOOT) => Some(Meaning::HeightsInFeet),
            _ if ["ft", "foot", "feet"].iter().any(|it| unit.contains(it)) => {
                Some(Meaning::HeightsInFeet)
            }
            Some(METRE) => Some(Meaning::Heights),
            _ => unit.starts_with('m').then_some(Meaning::Heights),
        };
        layer
    };
    Ok(bands.into_iter().enumerate().map(layer).collect())
}

fn short(tiff: &mut Tiff, tag: Tag) -> Option<u16> {
    tiff.get_tag_unsigned(tag).ok()
}

fn check(tiff: &mut Tiff) -> Result<(), String> {
    if let Some(number) = short(tiff, Tag::Compression).filter(|it| !COMPRESSIONS.contains(it)) {
        let name = match number {
            6 | 7 => "JPEG".into(),
            34_887 => "LERC".into(),
            34_925 => "LZMA".into(),
            50_000 => "ZSTD".into(),
            _ => format!("method {number}"),
        };
        return Err(format!("Its compression is {name}. Save it again with LZW, Deflate or none."));
    }
    match short(tiff, Tag::PhotometricInterpretation) {
        None | Some(1) => Ok(()),
        Some(3) => Err("It has a colour table. Save it again without one, or as .asc.".into()),
        _ => Err("It is a picture, and has no heights or fuels. To paint over it, save it as PNG or JPEG.".into()),
    }
}

/// The value of a key that is one small number.
fn key(system: &System, id: u16) -> Option<u16> {
    let mut keys = system.keys.as_chunks::<4>().0.iter().skip(1);
    keys.find(|key| key[..2] == [id, 0]).map(|key| key[3])
}

fn frame(tiff: &mut Tiff) -> Result<Frame, String> {
    let (width, height) = tiff.dimensions().map_err(cause)?;
    let mut numbers = |tag| tiff.get_tag_f64_vec(tag).unwrap_or_default();
    let [scale, tie, matrix] =
        [Tag::ModelPixelScaleTag, Tag::ModelTiepointTag, Tag::ModelTransformationTag]
            .map(&mut numbers);
    let (mut corner, step) =
        match (&scale[..], &tie[..], &matrix[..]) {
            (&[across, down, ..], &[column, row, _, x, y, ..], _) => {
                ([x - column * across, y + row * down], [across, down])
            }
            (_, _, &[across, 0.0, _, x, 0.0, up, _, y, ..]) => ([x, y], [across, -up]),
            (_, _, [_, ..]) => {
                return Err("Its grid is turned. Save it again with north at the top.".into());
            }
            _ => return Err(
                "It has no coordinates, so the size of its cells is unknown. Save it as a GeoTIFF."
                    .into(),
            ),
        };
    let mut system = System {
        numbers: numbers(Tag::GeoDoubleParamsTag),
        keys: tiff.get_tag_u16_vec(Tag::GeoKeyDirectoryTag).unwrap_or_default(),
        text: tiff.get_tag_ascii_string(Tag::GeoAsciiParamsTag).unwrap_or_default(),
    };
    // Some files place the middle of their first cell, and a frame always has its corner.
    if let Some(key) =
        system.keys.as_chunks_mut().0.iter_mut().find(|key| **key == [RASTER, 0, 1, POINTS])
    {
        key[3] = AREAS;
        corner = [corner[0] - step[0] / 2.0, corner[1] + step[1] / 2.0];
    }
    let unit = match [MODEL, PROJECTION, UNIT_ACROSS].map(|id| key(&system, id)) {
        [Some(GEOGRAPHIC), ..] => Unit::Degrees,
        [_, Some(WEB_MERCATOR), _] => Unit::Mercator,
        [.., Some(FOOT | SURVEY_FOOT)] => Unit::Feet,
        _ => Unit::Metres,
    };
    Ok(Frame { size: Size::new(width as usize, height as usize), corner, step, unit, system })
}

fn bands(tiff: &mut Tiff, cells: usize, count: usize) -> TiffResult<Vec<Vec<f32>>> {
    let mut samples = DecodingResult::U8(Vec::new());
    let is_planar = tiff.read_image_to_buffer(&mut samples)?.planes > 1;
    let (between_bands, between_cells) = if is_planar { (cells, 1) } else { (1, count) };
    macro_rules! split {
        ($($kind:ident),+) => {
            |nth: usize| match &samples {
                $(DecodingResult::$kind(all) => {
                    let own = all.iter().skip(nth * between_bands).step_by(between_cells);
                    own.take(cells).map(|&it| it as f64 as f32).collect()
                })+
                _ => Vec::new(),
            }
        };
    }
    Ok((0..count).map(split!(U8, U16, U32, U64, I8, I16, I32, I64, F32, F64)).collect())
}

/// What GDAL has noted of a band, as in `<Item name="…" sample="0" role="description">Elevation</Item>`.
fn item<'a>(metadata: &'a str, band: usize, role: &str) -> Option<&'a str> {
    let (_, after) = metadata.split_once(&format!("sample=\"{band}\" role=\"{role}\">"))?;
    after.split('<').next()
}

pub fn write(frame: &Frame, values: &[Option<f32>], out: &mut dyn Write) -> io::Result<()> {
    let Frame { size, corner: [x, y], step: [across, down], system, .. } = frame;
    let mut file = Cursor::new(Vec::new());
    let mut encode = || {
        let mut tiff = TiffEncoder::new(&mut file)?.with_compression(Compression::Lzw);
        let mut image = tiff.new_image::<Gray32Float>(size.width as u32, size.height as u32)?;
        let tags = image.encoder();
        tags.write_tag(Tag::ModelPixelScaleTag, &[*across, *down, 0.0][..])?;
        tags.write_tag(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, *x, *y, 0.0][..])?;
        if !system.keys.is_empty() {
            tags.write_tag(Tag::GeoKeyDirectoryTag, &system.keys[..])?;
        }
        if !system.numbers.is_empty() {
            tags.write_tag(Tag::GeoDoubleParamsTag, &system.numbers[..])?;
        }
        if !system.text.is_empty() {
            // Keys point into this text by its bytes, and TIFF takes only ASCII.
            let ascii = |byte: u8| if byte.is_ascii() { char::from(byte) } else { '?' };
            tags.write_tag(
                Tag::GeoAsciiParamsTag,
                system.text.bytes().map(ascii).collect::<String>().as_str(),
            )?;
        }
        tags.write_tag(Tag::GdalNodata, GAP.to_string().as_str())?;
        image.write_data(&Vec::from_iter(values.iter().map(|it| it.unwrap_or(GAP))))
    };
    encode().map_err(io::Error::other)?;
    out.write_all(file.get_ref())
}
