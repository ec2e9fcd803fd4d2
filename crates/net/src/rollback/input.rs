//! An input as ggrs sends it.

use quintet_core::Input;
use serde::{Deserialize, Serialize};

/// The most bytes that postcard takes for an input.
const BYTES: usize = 15;

/// ggrs needs every input to have the same size, and all zeros to mean that nothing is pressed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedInput([u8; BYTES]);

impl From<Input> for PackedInput {
    fn from(input: Input) -> Self {
        let mut bytes = [0; BYTES];
        postcard::to_slice(&input, &mut bytes).expect("every input fits");
        Self(bytes)
    }
}

impl From<PackedInput> for Input {
    /// Bytes that are no input press nothing, on every member's machine alike.
    fn from(packed: PackedInput) -> Self {
        postcard::from_bytes(&packed.0).unwrap_or_default()
    }
}

#[test]
fn zeros_press_nothing_and_the_longest_input_fits() {
    use quintet_core::input::{Point, Stick};
    use quintet_core::{Aim, Buttons, Vec2};
    assert_eq!(PackedInput::from(Input::default()), PackedInput::default());
    let aim = Aim::At(Point::new(Vec2::splat(-Point::REACH)));
    let longest = Input { buttons: Buttons::nth(31), stick: Stick::new(Vec2::NEG_ONE), aim, choice: 255 };
    assert_eq!(Input::from(PackedInput::from(longest)), longest);
}
