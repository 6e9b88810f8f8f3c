//! Running a command, and reading what it wrote.

use std::fs;
use std::io::Cursor;

use server::Console;
use sim::Model;
use sim::colour::Pixel;

use super::site::ASSETS;

pub struct Output {
    pub code: u8,
    pub stdout: String,
    pub stderr: String,
}

pub fn kindling(arguments: &[&str]) -> Output {
    kindling_with(sim::MODELS, arguments)
}

pub fn kindling_with(models: &[&'static Model], arguments: &[&str]) -> Output {
    let mut stdout = Vec::new();
    let mut stderr = Vec::new();
    let mut console =
        Console { stdout: &mut stdout, stderr: &mut stderr, stdout_is_terminal: false };
    let code = server::execute([&["kindling"], arguments].concat(), ASSETS, models, &mut console);
    Output {
        code,
        stdout: String::from_utf8(stdout).unwrap(),
        stderr: String::from_utf8(stderr).unwrap(),
    }
}

/// The pixels of the PNG that `kindling run` writes with these arguments.
pub fn run_to_png(models: &[&'static Model], arguments: &[&str]) -> Vec<Pixel> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.png");
    let output =
        kindling_with(models, &[&["run", "-o", file.to_str().unwrap()], arguments].concat());
    assert_eq!((output.code, output.stderr.as_str()), (0, ""));
    read_png(&fs::read(file).unwrap())
}

pub fn read_png(bytes: &[u8]) -> Vec<Pixel> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND | png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut channels = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut channels).unwrap().color_type, png::ColorType::Rgba);
    channels.as_chunks().0.to_vec()
}
