use chainfall_rules::{
    Rng, Rules,
    Turn::{self, Anticlockwise, Clockwise},
    puyo::{Cell, Direction, DropSet, Field, MovingPair, Position, Shape},
};

fn only(shape: Shape) -> DropSet {
    DropSet::new([shape; DropSet::LENGTH], &Rules::classic().puyo)
}

fn dealt(shape: Shape, pair: &str, field: &Field) -> MovingPair {
    MovingPair::deal(pair.parse().unwrap(), Some(&mut only(shape)), field).unwrap()
}

fn towers(heights: [usize; 6]) -> Field {
    let mut field = Field::default();
    for (x, height) in heights.into_iter().enumerate() {
        (0..height).for_each(|y| field.set(x, y, Cell::Jammer));
    }
    field
}

/// The rows that the piece is in, after these turns in the open.
fn picture(shape: Shape, pair: &str, turns: &[Turn]) -> String {
    let mut field = Field::default();
    let mut moving = dealt(shape, pair, &field);
    assert!(turns.iter().all(|&turn| moving.turn(turn, &field)));
    moving.piece().lock(moving.position, &mut field);
    field.to_rows()[..2].join("/")
}

#[test]
fn each_shape_appears_and_turns_as_the_rules_draw_it() {
    for (shape, [appears, clockwise, anticlockwise]) in [
        (Shape::UprightThree, ["..R.../..RG..", "..RR../..G...", "..G.../.RR..."]),
        (Shape::LevelThree, ["..G.../..RR..", "..RG../..R...", "..R.../.GR..."]),
        (Shape::Four, ["..RG../..RG..", "..RR../..GG..", "..GG../..RR.."]),
        (Shape::Big, ["..RR../..RR..", "..GG../..GG..", "..YY../..YY.."]),
    ] {
        assert_eq!(picture(shape, "RG", &[]), appears);
        assert_eq!(picture(shape, "RG", &[Clockwise]), clockwise);
        assert_eq!(picture(shape, "RG", &[Anticlockwise]), anticlockwise);
        assert_eq!(picture(shape, "RG", &[Clockwise; 4]), appears);
    }
}

#[test]
fn a_four_always_has_two_colours_and_a_three_may_have_one() {
    assert_eq!(picture(Shape::Four, "YY", &[]), "..YR../..YR..");
    assert_eq!(picture(Shape::LevelThree, "YY", &[]), "..Y.../..YY..");
}

#[test]
fn a_three_is_pushed_off_a_wall_and_lifted_off_a_floor_but_never_swaps() {
    let turn_at = |x, y, turn, field: &Field| {
        let mut moving = dealt(Shape::UprightThree, "RG", field);
        moving.position = Position { x, y, direction: Direction::Up };
        let turned = moving.turn(turn, field) || moving.turn(turn, field);
        turned.then_some((moving.position.x, moving.position.y, moving.lifts))
    };
    assert_eq!(turn_at(0, 5, Anticlockwise, &Field::default()), Some((1, 5, 0)));
    assert_eq!(turn_at(2, 0, Clockwise, &Field::default()), Some((2, 1, 1)));
    assert_eq!(turn_at(0, 5, Anticlockwise, &towers([0, 9, 0, 0, 0, 0])), None);
    assert_eq!(turn_at(0, 13, Clockwise, &towers([13, 0, 0, 0, 0, 0])), None);
}

#[test]
fn the_fourth_column_loses_only_with_a_drop_set() {
    let (field, pair) = (towers([0, 0, 0, 12, 0, 0]), "RG".parse().unwrap());
    assert!(MovingPair::spawn(pair, &field).is_some());
    assert!(MovingPair::deal(pair, Some(&mut only(Shape::Pair)), &field).is_none());
}

#[test]
fn the_sequence_repeats_and_the_piece_in_play_knows_what_follows() {
    let shapes = std::array::from_fn(|place| Shape::ALL[place % 5]);
    let (mut set, pair) = (DropSet::new(shapes, &Rules::classic().puyo), "RG".parse().unwrap());
    for place in 0..40 {
        let moving = MovingPair::deal(pair, Some(&mut set), &Field::default()).unwrap();
        let next = DropSet::pieces(moving.drop_set, [pair]).next().unwrap();
        assert_eq!([moving.shape, next.shape], [shapes[place % 16], shapes[(place + 1) % 16]]);
    }
}

#[test]
fn a_piece_lands_where_its_puyos_fall() {
    let mut rng = Rng::new(1, "towers");
    for &shape in Shape::ALL.iter().cycle().take(2000) {
        let field = towers(std::array::from_fn(|x| rng.below(if x / 2 == 1 { 12 } else { 14 }) as usize));
        let piece = dealt(shape, "RG", &field).piece();
        let (x, direction) = (rng.below(6) as i8, Direction::ALL[rng.below(4) as usize]);
        let at = Position { x, y: 12, direction };
        if piece.fits(at, &field) {
            let mut fallen = field;
            piece.lock(piece.dropped(at, &field), &mut fallen);
            fallen.collapse();
            assert_eq!(piece.landed(at, &field), fallen, "{shape:?} at {at:?}");
        }
    }
}
