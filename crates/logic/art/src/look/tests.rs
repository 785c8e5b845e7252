use serde::Deserialize;

use super::{Look, Pose};
use crate::Picture;

macro_rules! cast {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../../../../assets/characters/", $name, ".toml")))),*]
    };
}

const CAST: [(&str, &str); 12] =
    cast!("pip" "tock" "bao" "kiri" "burr" "floe" "zizz" "cinder" "oona" "opal" "luma" "vega");
const SIZE: u32 = 64;

fn read(text: &str) -> Result<Look, toml::de::Error> {
    #[derive(Deserialize)]
    struct Character {
        look: Look,
    }
    toml::from_str(text).map(|character: Character| character.look)
}

fn cast() -> [(&'static str, Look); 12] {
    CAST.map(|(name, text)| (name, read(text).unwrap_or_else(|why| panic!("{name}: {why}"))))
}

/// The example in the manual.
fn example() -> &'static str {
    include_str!("../../../../../docs/modding/looks.md")
        .split("```")
        .nth(1)
        .unwrap()
        .trim_start_matches("toml")
}

fn with_part(keys: &str) -> String {
    format!("{}\n[[look.part]]\ncolour = '#fff'\n{keys}\n", example())
}

fn silhouette(picture: &Picture) -> Vec<bool> {
    picture.rgba().chunks(4).map(|pixel| pixel[3] > 127).collect()
}

fn pairs<T>(all: &[T]) -> impl Iterator<Item = (&T, &T)> {
    all.iter()
        .enumerate()
        .flat_map(move |(index, first)| all[..index].iter().map(move |second| (first, second)))
}

#[test]
fn every_pose_fills_its_square_and_keeps_off_the_edges() {
    for (name, look) in cast() {
        for &pose in Pose::ALL {
            let picture = look.paint(pose, SIZE);
            assert_eq!(picture.size(), (SIZE, SIZE));
            let covered = silhouette(&picture).iter().filter(|&&solid| solid).count() as u32;
            assert!(covered > SIZE * SIZE / 5, "{name} {pose:?} covers {covered} pixels");
            let mut edge = (0..SIZE).flat_map(|i| [(i, 0), (i, SIZE - 1), (0, i), (SIZE - 1, i)]);
            assert!(edge.all(|(x, y)| picture.pixel(x, y)[3] < 128), "{name} {pose:?} is cut off");
        }
        let idle = look.paint(Pose::Idle, SIZE);
        assert!((0..SIZE).any(|x| idle.pixel(x, SIZE - 4)[3] > 127), "{name} floats");
    }
}

#[test]
fn the_poses_of_a_look_differ() {
    for (name, look) in cast().into_iter().chain([("the example", read(example()).unwrap())]) {
        let poses: Vec<_> = Pose::ALL.iter().map(|&pose| (pose, look.paint(pose, SIZE))).collect();
        for ((first, one), (second, other)) in pairs(&poses) {
            let changed = one.rgba().iter().zip(other.rgba()).filter(|(a, b)| a.abs_diff(**b) > 64).count();
            assert!(changed > 100, "{name}: {first:?} and {second:?} differ in {changed} bytes");
        }
    }
}

#[test]
fn no_two_silhouettes_are_alike() {
    let silhouettes = cast().map(|(name, look)| (name, silhouette(&look.paint(Pose::Idle, SIZE))));
    for ((first, one), (second, other)) in pairs(&silhouettes) {
        let count =
            |keep: fn(bool, bool) -> bool| one.iter().zip(other).filter(|(a, b)| keep(**a, **b)).count();
        let (apart, either) = (count(|a, b| a != b), count(|a, b| a || b));
        assert!(apart * 5 > either, "{first} and {second} differ in {apart} of {either} pixels");
    }
}

#[test]
fn a_look_survives_postcard() {
    for (name, look) in cast() {
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&look).unwrap()), Ok(look), "{name}");
    }
}

#[test]
fn a_dark_colour_is_brightened_and_a_bright_one_kept() {
    let colour = |code: &str| read(&example().replacen("#ff7ab8", code, 1)).unwrap().colour().bytes();
    assert_eq!(colour("#ff7ab8"), [0xff, 0x7a, 0xb8]);
    let [red, green, blue] = colour("#000040");
    assert!(blue > red && red == green && red > 90, "{red} {green} {blue}");
}

#[test]
fn mistakes_are_named() {
    let many = |times: usize, keys: &str| format!("[[look.part]]\ncolour = '#fff'\n{keys}\n").repeat(times);
    let blob = |points: usize| format!("shape = 'blob{}'", " 1,2".repeat(points));
    for (text, expected) in [
        (with_part("shape = 'cube 1,2'"), "in `cube 1,2`: a figure starts with `oval`"),
        (with_part("shape = ''"), "a figure starts with `oval`"),
        (with_part("shape = 'oval 1,2'"), "write `oval x,y wide,tall`"),
        (with_part("shape = 'oval 1,two 3,4'"), "`two` is not a number"),
        (with_part("shape = 'oval 1,NaN 3,4'"), "NaN is not from -150 to 150"),
        (with_part("shape = 'blob 1,2 3,4'"), "three or more points"),
        (with_part("shape = 'tube 1,2 3,4'"), "write `tube x,y,radius`"),
        (with_part("shape = 'star 0,0 5,2 99'"), "3 to 24 points"),
        (with_part("shape = 'oval 0,0 1,1'\nswing = 9"), "9 is not from -2 to 2"),
        (with_part("shape = 'oval 0,0 1,1'\nrole = 'leg'"), "unknown variant `leg`, expected one of `body`"),
        (with_part("shape = 'oval 0,0 1,1'\ncolor = '#fff'"), "unknown field `color`"),
        (with_part(""), "missing field `shape`"),
        (with_part(&blob(201)), "at most 200 points, and this has 201"),
        (format!("{}{}", example(), many(7, &blob(200))), "a look has at most 1200 points"),
        (format!("{}{}", example(), many(40, &blob(3))), "a look has 1 to 40 parts"),
        (example().replacen("#ff7ab8", "pink", 1), "`pink` is not a colour"),
    ] {
        let message = read(&text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn odd_shapes_and_sizes_still_paint() {
    for shape in [
        "oval 0,0 0,0",
        "blob 1,1 1,1 1,1",
        "tube 0,0,-9 0,0",
        "oval 150,-150 150,-150 150",
        "star 0,0 0,150 3",
    ] {
        let look =
            read(&with_part(&format!("shape = '{shape}'\nrole = 'arm'\npivot = [150, 150]\nswing = -2")))
                .unwrap();
        for &pose in Pose::ALL {
            assert_eq!([0, 1, 33].map(|size| look.paint(pose, size).size().0), [1, 1, 33], "{shape}");
        }
    }
}
