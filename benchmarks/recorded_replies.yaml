# Written by a large language model, from the prompts alone. Recorded, not run.
- turns:
  - 'Request: Morning! I''m putting together a problem sheet for the second-years and I''d like a computed number to sit beside the textbook one. Could you get me the barrier for the umbrella flip of phosphine, in kJ/mol? The sheet goes to the print room at two. Cheers.'
  reply: report(inversion_barrier(molecule("phosphine")), unit="kJ/mol")
- turns:
  - 'Request: How much does it cost to knock one electron out of formaldehyde, if the nuclei have no time to respond?'
  reply: report(ionisation_energy(molecule("formaldehyde")))
- turns:
  - |-
    Current study:
    report(dipole(molecule("chloromethane")))
    Request: and fluoromethane?
  reply: report(dipole(molecule(["chloromethane", "fluoromethane"])))
- turns:
  - 'Request: I need the proton and carbon-13 chemical shifts of ethyl acetate against TMS.'
  reply: ask("BigDFT cannot compute NMR chemical shifts; would the atomic charges of ethyl acetate help instead?")
- turns:
  - 'Request: bulk AlP, E vs k along hi-sym lines, pbesol'
  reply: |-
    method(functional="PBEsol")
    report(band_structure(crystal("AlP")))
- turns:
  - 'Request: How hard is it to squeeze diamond? I''m after the usual number in GPa for uniform compression.'
  reply: report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))
- turns:
  - 'Request: Stick a CO on platinum and tell me how strongly it binds.'
  reply: ask("Which face of platinum should the CO sit on, such as (111) or (100)?")
- turns:
  - 'Request: Our collaborators in Lyon keep seeing a band in their matrix experiments that they can''t assign, and I have a hunch it''s just formic acid left in the line. Would you simulate the infrared spectrum of formic acid so I can overlay it on theirs? B3LYP please, since that''s what they trust.'
  reply: |-
    method(functional="B3LYP")
    report(ir_spectrum(molecule("formic acid")))
- turns:
  - |-
    Current study:
    report(atomization_energy(molecule("acetylene")))
    Request: Sorry, I think in kcal/mol.
  reply: report(atomization_energy(molecule("acetylene")), unit="kcal/mol")
- turns:
  - 'Request: The number I have for methanethiol is the very bottom of the well. What do I add to get up to v=0 in all the modes together? kJ/mol, ideally.'
  reply: report(zero_point_energy(molecule("methanethiol")), unit="kJ/mol")
- turns:
  - 'Request: Hi, sorry to bother you again. My student left a structure called "my dimer.xyz" in the folder before going on holiday, and never wrote down how strongly the two waters are bound. Can you work that out with the D3 correction switched on? kcal/mol would be ideal, that''s what the rest of her table is in.'
  reply: |-
    method(dispersion="d3")
    report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")
- turns:
  - 'Request: CCSD(T)/aug-cc-pVTZ single point on ozone, please.'
  reply: ask("BigDFT has no CCSD(T) or Gaussian basis sets; would a DFT single point on ozone do instead?")
- turns:
  - 'Request: Referee 2 strikes again. He doesn''t believe our grid is fine enough, so I have to show him. Please take the total energy of carbon monoxide through grid spacings of 0.5, 0.45, 0.4, 0.35 and 0.3 and tell me where it''s converged to within 1 mHa. The resubmission is due on Monday.'
  reply: report(converge(energy(molecule("carbon monoxide"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))
- turns:
  - 'Request: Could you work out the dipole moment for me?'
  reply: ask("Which molecule do you want the dipole moment of?")
- turns:
  - 'Request: mulliken chrgs formamide'
  reply: report(atomic_charges(molecule("formamide")))
- turns:
  - 'Request: How easily does the electron cloud of CS2 distort in a static electric field?'
  reply: report(polarizability(molecule("CS2")))
- turns:
  - |-
    Current study:
    report(
        reaction_enthalpy(
            [molecule("carbon monoxide"), molecule("water")],
            [molecule("carbon dioxide"), molecule("hydrogen")],
        ),
        unit="kJ/mol",
    )
    Request: Our shift reactor runs at 650 K, so use that.
  reply: |-
    report(
        reaction_enthalpy(
            [molecule("carbon monoxide"), molecule("water")],
            [molecule("carbon dioxide"), molecule("hydrogen")],
            temperature=650,
        ),
        unit="kJ/mol",
    )
- turns:
  - 'Request: What''s the energy price of one empty lattice site in aluminium? A 2x2x2 supercell will do.'
  reply: report(vacancy_energy(supercell(crystal("aluminium"), size=(2, 2, 2))))
- turns:
  - 'Request: I''m a mass spectrometrist, so forgive me if I put this badly. We''re deciding whether our PTR instrument will see acetonitrile, and for that I need its proton affinity. Could you calculate it in kJ/mol? Thanks ever so much.'
  reply: report(proton_affinity(molecule("acetonitrile")), unit="kJ/mol")
- turns:
  - 'Request: HOMO-LUMO gap of pyridine with B3LYP.'
  reply: |-
    method(functional="B3LYP")
    report(gap(molecule("pyridine")))
- turns:
  - 'Request: Ag(100) workfunction, 1x1, 6 layers'
  reply: report(work_function(surface(crystal("Ag"), miller=(1, 0, 0), size=(1, 1, 6))))
- turns:
  - 'Request: Run neutral water as a doublet and give me the energy.'
  reply: ask("Neutral water has an even number of electrons and cannot be a doublet; do you want the singlet, the triplet or a doublet ion?")
- turns:
  - 'Request: I''m making the cover slide for my thesis defence and the committee likes pretty pictures. Could you write out the HOMO and the LUMO of furan as cube files? I''ll do the rendering in VMD myself tonight.'
  reply: report(orbital_cube(molecule("furan"), orbital=["HOMO", "LUMO"]))
- turns:
  - 'Request: How far above the triplet does singlet methylene sit?'
  reply: report(spin_gap(molecule("methylene"), multiplicities=(3, 1)))
- turns:
  - |-
    Current study:
    report(frequencies(molecule("ammonia")))
    Request: What happens if all three hydrogens are deuterium?
  reply: report(frequencies(set_isotope(molecule("ammonia"), "D", every=True)))
- turns:
  - 'Request: How much is acetamide stabilised by taking it out of vacuum and putting it in water?'
  reply: |-
    method(solvent="water")
    report(solvation_energy(molecule("acetamide")))
- turns:
  - 'Request: What colour would azobenzene be? Give me its UV-vis absorption spectrum.'
  reply: ask("BigDFT cannot compute UV-vis spectra; would the HOMO-LUMO gap of azobenzene help instead?")
- turns:
  - 'Request: We had an argument at coffee about whether the methyl group in methanol really spins freely at room temperature, and there''s now a cake riding on it. Could you settle it by computing the barrier to rotation about the C-O bond? In kJ/mol, so I can compare it with RT.'
  reply: report(rotation_barrier(molecule("methanol"), elements="C-O"), unit="kJ/mol")
- turns:
  - |-
    Current study:
    method(functional="LDA")
    report(energy(molecule("hydrogen cyanide")))
    Request: Put PBE and BLYP next to it.
  reply: |-
    method(functional=["LDA", "PBE", "BLYP"])
    report(energy(molecule("hydrogen cyanide")))
- turns:
  - 'Request: Solvation energy of caffeine in DMSO, if you would.'
  reply: ask("DMSO is not available as a solvent; would water, ethanol or mesitylene do?")
- turns:
  - 'Request: How much heat comes off when propane burns completely in oxygen to CO2 and steam?'
  reply: report(reaction_enthalpy(["propane", "O2"], ["CO2", "water"]))
- turns:
  - 'Request: Hello again. We''re starting a project on lightweight alloys, and before I touch any solutes I want a clean baseline for the host. Please take hcp magnesium and let the cell relax so that a and c both find their own values. A 6x6x4 k-point mesh should be enough for now. No rush.'
  reply: |-
    method(kpoints=(6, 6, 4))
    report(relax_cell(crystal("magnesium", lattice="hcp")))
- turns:
  - 'Request: Can you get the phonon dispersion of GaAs along the high-symmetry lines?'
  reply: ask("Phonon dispersions are not available; would the electronic band structure of GaAs help instead?")
- turns:
  - 'Request: I''ve been fitting a kinetic model for peroxide decomposition all week and the initiation step is the one thing I''m still guessing. What do you get for the O-O bond dissociation enthalpy of hydrogen peroxide? kcal/mol please, the mechanism file is ancient and American.'
  reply: report(bond_dissociation_enthalpy(molecule("hydrogen peroxide"), elements="O-O"), unit="kcal/mol")
- turns:
  - 'Request: What shapes can n-butane adopt, and what fraction of the molecules is in each at 350 K?'
  reply: report(conformer_ranking(molecule("n-butane"), temperature=350))
- turns:
  - 'Request: Run 200 fs of MD on methanol at 300 K.'
  reply: report(molecular_dynamics(molecule("methanol"), temperature=300, duration=200))
- turns:
  - |-
    Request: Run 200 fs of MD on methanol at 300 K.
    Request: Too cold, make it 600.
  reply: report(molecular_dynamics(molecule("methanol"), temperature=600, duration=200))
- turns:
  - |-
    Current study:
    report(
        molecular_dynamics(
            molecule("methanol"), temperature=300.0, duration=200.0,
        ),
    )
    Request: Too cold, make it 600.
  reply: |-
    report(
        molecular_dynamics(
            molecule("methanol"), temperature=600.0, duration=200.0,
        ),
    )
- turns:
  - 'Request: Which has the most lopsided charge distribution, in the debye sense: HF, HCl or HBr?'
  reply: report(highest(dipole(molecule(["HF", "HCl", "HBr"]))))
- turns:
  - 'Request: Adsorption energy of CO on Cu(100), on top, 2x2 cell with 3 layers.'
  reply: report(adsorption_energy(surface(crystal("Cu"), miller=(1, 0, 0), size=(2, 2, 3)), "CO", site="top"))
- turns:
  - 'Request: Clamp the H-Br distance at 1.60 angstrom for the whole run, and in that same run let the bond shrink to whatever length it likes best.'
  reply: ask("Should the H-Br distance be held at 1.60 angstrom, or left free to relax?")
- turns:
  - 'Request: Good afternoon. I work on photoemission and have a beamtime proposal to submit by Friday. One of the figures ought to show a calculated density of states for MgO under our measured valence band. Could you produce that with 0.3 eV broadening, to roughly match our resolution? Much obliged.'
  reply: report(density_of_states(crystal("MgO"), broadening="0.3 eV"))
- turns:
  - 'Request: Silicon band gap with HSE06 please, PBE is always too small.'
  reply: |-
    method(functional="HSE06")
    report(band_gap(crystal("silicon")))
- turns:
  - 'Request: So I inherited this folder from a postdoc who has since gone into finance, and I have no idea whether data/slab.xyz was ever properly optimised. Don''t change anything in it yet. Could you just compute the forces on the atoms so I can see how bad things are?'
  reply: report(forces(structure("data/slab.xyz")))
- turns:
  - 'Request: I''d like a file I can load into a viewer to see where the unpaired electron lives in NO2.'
  reply: report(density_cube(molecule("NO2"), spin_density=True))
- turns:
  - 'Request: How much energy per unit area does it take to expose a (111) face of gold?'
  reply: report(surface_energy(crystal("gold"), miller=(1, 1, 1)))
- turns:
  - 'Request: Thanks for the help last week, the group meeting went well. My supervisor now wants to see pi stacking for herself. Could you put two benzenes face to face at 3.4, 3.7, 4.0 and 4.5 angstrom and give me the binding energy at each separation? Include D3, or she''ll only send me back.'
  reply: |-
    method(dispersion="d3")
    report(binding_energy(dimer(molecule("benzene"), distance=[3.4, 3.7, 4.0, 4.5])))
- turns:
  - 'Request: If I pull ethylene completely apart into separate carbon and hydrogen atoms, how much electronic energy do I have to put in?'
  reply: report(atomization_energy(molecule("ethylene")))
- turns:
  - 'Request: Lattice constant of NaCl with PBE plus D3 dispersion.'
  reply: |-
    method(functional="PBE", dispersion="d3")
    report(lattice_constant(crystal("NaCl")))
- turns:
  - 'Request: Relax it first, keeping the oxygen where it is.'
  reply: ask("Which system should be relaxed with its oxygen held still?")
- turns:
  - 'Request: I teach the organic course, and every year somebody asks why trifluoroacetic acid is so much stronger than acetic acid and whether it''s just the solvent. I''d love to show them it isn''t. Could you calculate the gas-phase acidity of both, in kcal/mol? The lecture''s on Thursday.'
  reply: report(gas_phase_acidity(molecule(["trifluoroacetic acid", "acetic acid"])), unit="kcal/mol")
- turns:
  - 'Request: Hope you had a good weekend. We''re growing doped films and the furnace people want to know how willingly germanium goes into the lattice. Take a 2x2x2 silicon supercell, swap one Si for a Ge, and tell me the substitution energy in eV. It''s only for an internal report.'
  reply: report(substitution_energy(supercell(crystal("silicon"), size=(2, 2, 2)), "Ge"), unit="eV")
- turns:
  - |-
    Current study:
    report(
        polarizability(molecule(["argon atom", "neon atom", "krypton atom"])),
    )
    Request: Use a bigger box, crmult 8.
  reply: |-
    method(crmult=8)
    report(
        polarizability(molecule(["argon atom", "neon atom", "krypton atom"])),
    )
- turns:
  - 'Request: What''s the melting point of naphthalene?'
  reply: ask("BigDFT cannot compute a melting point; would the binding energy of a naphthalene dimer help instead?")
- turns:
  - 'Request: Say a slow electron drifts into an SH radical and sticks. How many eV have been given off once the bond has readjusted?'
  reply: report(electron_affinity(molecule("SH"), relax=True), unit="eV")
- turns:
  - 'Request: imidazole MEP -> .cub for vmd'
  reply: report(potential_cube(molecule("imidazole")))
- turns:
  - 'Request: One of the bonds in 2-chloroethanol gives way in our pyrolysis tube. Put a number on what it takes to snap that one, would you?'
  reply: 'ask("Which bond of 2-chloroethanol do you mean: C-Cl, C-C, C-O, O-H or C-H?")'
- turns:
  - 'Request: I''m parametrising a force field and the peroxide torsion is giving me grief, nothing in the library looks right. Would you set the H-O-O-H dihedral of hydrogen peroxide to 0, 60, 90, 120 and 180 degrees and give me the energy at each? Rigid is fine, I''ll do the fitting at my end.'
  reply: report(energy(set_dihedral(molecule("hydrogen peroxide"), [0, 60, 90, 120, 180], elements="H-O-O-H")))
- turns:
  - 'Request: Is ammonia synthesis from N2 and H2 still thermodynamically downhill at 700 K and 200 bar?'
  reply: report(reaction_gibbs_energy(["N2", "H2"], ["ammonia"], temperature=700, pressure=200))
- turns:
  - 'Request: acrolein mayer indicies, per atom pair'
  reply: report(bond_orders(molecule("acrolein"), by="atom"))
- turns:
  - 'Request: This is probably a silly one, but I''m writing the methods section and realise I never saved the Kohn-Sham eigenvalues for dinitrogen. Could you list them for me again, in eV? I used revPBE throughout the paper, so it had better be that. Thank you!'
  reply: |-
    method(functional="revPBE")
    report(orbital_energies(molecule("dinitrogen")), unit="eV")
- turns:
  - 'Request: Relax a nickel (111) slab for me.'
  reply: report(relax(surface(crystal("nickel"), miller=(1, 1, 1))))
- turns:
  - 'Request: In "my dimer.xyz", how much charge has leaked from one molecule over to the other?'
  reply: report(fragment_charges(structure("my dimer.xyz")))
- turns:
  - |-
    Current study:
    method(solvent="water")
    report(solvation_energy(molecule("phenol")))
    Request: Oops, the experiment was in ethanol.
  reply: |-
    method(solvent="ethanol")
    report(solvation_energy(molecule("phenol")))
- turns:
  - 'Request: Where do the atoms in hydrazine end up if you let them settle?'
  reply: report(relax(molecule("hydrazine")))
- turns:
  - 'Request: Our atmospheric group is estimating the warming potential of some refrigerants, and they''ve asked me for input by the end of the month. To start with, could you compute how intense each infrared mode of difluoromethane is? Just the table of strengths, I don''t need a plotted curve.'
  reply: report(ir_intensities(molecule("difluoromethane")))
- turns:
  - 'Request: Raman activities for CCl4?'
  reply: ask("Raman activities are not available; would the frequencies and infrared intensities of CCl4 help instead?")
- turns:
  - 'Request: Long story short, the cluster was down for three days and I''ve lost my whole screening run. The bit I need for tomorrow is small, though: out of benzene, pyridine, furan, thiophene and pyrrole, which ones have a HOMO-LUMO gap below 4.7 eV? You''d be saving my life.'
  reply: report(within(gap(molecule(["benzene", "pyridine", "furan", "thiophene", "pyrrole"])), below="4.7 eV"))
- turns:
  - |-
    Current study:
    report(
        energy(
            set_angle(
                molecule("carbon dioxide"), elements="O-C-O",
                angle=[180.0, 170.0, 160.0],
            ),
        ),
    )
    Request: Carry on to 150 and 140 as well.
  reply: |-
    report(
        energy(
            set_angle(
                molecule("carbon dioxide"), elements="O-C-O",
                angle=[180.0, 170.0, 160.0, 150.0, 140.0],
            ),
        ),
    )
- turns:
  - 'Request: Give me the band structure of a single isolated methane molecule along Gamma-X.'
  reply: ask("An isolated molecule has no band structure; do you want the orbital energies of methane instead?")
- turns:
  - 'Request: What cube edge would bulk sodium choose if left to itself?'
  reply: report(lattice_constant(crystal("sodium")))
- turns:
  - 'Request: I want the energy of the neutral ammonia molecule, with a total charge of +2.'
  reply: ask("Should the ammonia be neutral, or have a charge of +2?")
- turns:
  - 'Request: Acetaldehyde, vinyl alcohol and ethylene oxide all have the same formula. Once each is optimised, what''s the pecking order in stability?'
  reply: report(ranked(energy(relax(molecule(["acetaldehyde", "vinyl alcohol", "ethylene oxide"])))))
- turns:
  - 'Request: Hi there, a visitor from the high-pressure lab is coming on Wednesday and I''d like to have something to show her. Could you relax the cell of MgO under 30 GPa of external pressure? I''m curious how close we land to her anvil cell data.'
  reply: report(relax_cell(crystal("MgO"), external_pressure="30 GPa"))
- turns:
  - |-
    Current study:
    report(surface_energy(crystal("fcc Al"), miller=(1, 0, 0)))
    Request: Do (110) and (111) too so I can compare.
  reply: report(surface_energy(crystal("fcc Al"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)]))
- turns:
  - 'Request: Dock ibuprofen into COX-2 and rank the poses.'
  reply: ask("BigDFT cannot dock ligands; do you have files of poses whose binding energies it could rank?")
- turns:
  - 'Request: How many joules does it take to warm a mole of ethane gas by one kelvin at constant pressure, around 450 K?'
  reply: report(heat_capacity(molecule("ethane"), temperature=450), unit="J/mol/K")
- turns:
  - 'Request: I''m trying to reproduce a table from an old catalysis paper before we build on it. They put a hydrogen atom in the fcc hollow of Pd(111), using a 2x2 slab four layers thick with the bottom two frozen, and the functional was RPBE. Could you get the adsorption energy for the same setup? Many thanks.'
  reply: |-
    method(functional="RPBE")
    report(adsorption_energy(surface(crystal("Pd"), miller=(1, 1, 1), size=(2, 2, 4), fixed_layers=2), "H", site="fcc"))
- turns:
  - |-
    Current study:
    report(relax(molecule("methanol")))
    Request: Now take the proton off the oxygen and optimise the anion instead.
  reply: report(relax(deprotonate(molecule("methanol"))))
- turns:
  - 'Request: My summer student starts next week and I want a little movie to get her interested. Could you run ab initio dynamics on formaldehyde at 500 K, say 400 steps of half a femtosecond each? It doesn''t have to be publication quality, it only has to wiggle.'
  reply: report(molecular_dynamics(molecule("formaldehyde"), temperature=500, steps=400, timestep=0.5))
- turns:
  - 'Request: Would GaP conduct, or is there a forbidden range of energies between its filled and empty bands? How wide?'
  reply: report(band_gap(crystal("GaP")))
- turns:
  - 'Request: All I''m missing now is the height of the hump between the two forms, kcal is fine.'
  reply: ask("Which two forms do you want the barrier between?")
- turns:
  - 'Request: "my dimer.xyz" frag purity'
  reply: report(fragment_purity(structure("my dimer.xyz")))
- turns:
  - 'Request: How much enthalpy is released when a bare H+ latches on to methylamine in the gas phase?'
  reply: report(proton_affinity(molecule("methylamine")))
- turns:
  - 'Request: vinyl chloride dipole + gap, one SP'
  reply: report(single_point(molecule("vinyl chloride"), properties=("dipole", "gap")))
- turns:
  - 'Request: I''m writing a section on self-interaction error for a review and want a homely example. The measured first ionisation energy of helium is 24.587 eV. Could you compute it with LDA and subtract the experimental value, so that I can quote the error directly? Thanks, I owe you one.'
  reply: |-
    method(functional="LDA")
    report(ionisation_energy(molecule("helium")) - quantity(24.587, "eV"), name="error")
- turns:
  - 'Request: C-C bond dissociation energy of ethane, electronic only.'
  reply: report(bond_dissociation_energy(molecule("ethane"), elements="C-C"))
- turns:
  - |-
    Request: C-C bond dissociation energy of ethane, electronic only.
    Request: Now the C-H bond instead.
  reply: report(bond_dissociation_energy(molecule("ethane"), elements="C-H"))
- turns:
  - 'Request: Thermal conductivity of bulk silicon at 300 K, please. It''s for a heat sink model.'
  reply: ask("BigDFT cannot compute thermal conductivity; is there another property of silicon that would help?")
- turns:
  - 'Request: Apologies for the late message, I''m on a train with terrible wifi. For the shock tube paper we need the Gibbs free energy of atomisation of O2 at 3500 K, and my co-author has only just noticed it''s missing. Could you run it? Default settings are fine.'
  reply: report(atomization_gibbs_energy(molecule("O2"), temperature=3500))
- turns:
  - 'Request: Compute the frequencies of C3H6O.'
  reply: ask("Which isomer of C3H6O do you mean, such as acetone, propanal or allyl alcohol?")
- turns:
  - 'Request: If hypochlorous acid is just three balls on springs, what notes does it ring at? Reciprocal centimetres suit me.'
  reply: report(frequencies(molecule("hypochlorous acid")), unit="cm-1")
- turns:
  - |-
    Current study:
    method(kpoints=(4, 4, 4))
    report(energy(crystal("fcc Al")))
    Request: Go through 4x4x4, 6x6x6, 8x8x8 and 10x10x10 and stop when it's converged to 5 meV.
  reply: report(converge(energy(crystal("fcc Al"), kpoints=[(4, 4, 4), (6, 6, 6), (8, 8, 8), (10, 10, 10)]), tolerance="5 meV"))
- turns:
  - |-
    Current study:
    report(rotation_barrier(molecule("ethane")), unit="kcal/mol")
    Request: Don't relax along the way, a rigid scan is enough.
  reply: report(rotation_barrier(molecule("ethane"), relax=False), unit="kcal/mol")
- turns:
  - 'Request: Si diamond struct, E at a = 5.35 5.40 5.45 5.50'
  reply: report(energy(crystal("Si", lattice="diamond", lattice_constant=[5.35, 5.40, 5.45, 5.50])))
- turns:
  - 'Request: Binding energy of the methane dimer at BLYP-D3.'
  reply: |-
    method(functional="BLYP", dispersion="d3")
    report(binding_energy(molecule("methane dimer")))
- turns:
  - 'Request: A microwave spectroscopist down the corridor has been measuring ethylene glycol and asked me, in passing, which conformers theory favours. I said I''d have an answer by tomorrow, which was rash. Could you rank its five lowest conformers and give their populations?'
  reply: report(conformer_ranking(molecule("ethylene glycol"), count=5))
- turns:
  - 'Request: How far apart are the atoms in water.xyz as it stands? No need to run any DFT.'
  reply: report(measure(structure("water.xyz"), measures=("distances",)))
- turns:
  - 'Request: GW quasiparticle gap of ZnS with spin-orbit coupling, please.'
  reply: ask("BigDFT cannot do GW; would the Kohn-Sham band gap of ZnS, without spin-orbit coupling, do instead?")
- turns:
  - 'Request: dS for N2O4 -> 2 NO2, 350 K'
  reply: report(reaction_entropy(["N2O4"], ["NO2"], temperature=350))
- turns:
  - 'Request: On a clean Pd(100) face, how big is the step from the top of the Fermi sea up to the vacuum outside? One surface cell, five layers deep, will do.'
  reply: report(work_function(surface(crystal("Pd"), miller=(1, 0, 0), size=(1, 1, 5))))
- turns:
  - 'Request: I''m drawing the energy diagram for our selective hydrogenation paper and the artist needs the levels by noon. The sequence is propyne, then propene, then propane, with H2 making up the difference in hydrogens. Could you give me the energy profile relative to the first, in kJ/mol?'
  reply: report(energy_profile(["propyne", "propene", "propane"], references=["H2"]), unit="kJ/mol")
- turns:
  - |-
    Current study:
    report(atomic_charges(molecule("acetonitrile")))
    Request: Forget the charges, just give me a cube of the electron density.
  reply: report(density_cube(molecule("acetonitrile")))
- turns:
  - 'Request: We''re setting up a first-year computer lab and I''d like to try the exercise before the students break it. They calculate the energy of HF, the molecule, at bond lengths of 0.85, 0.89, 0.93, 0.97 and 1.01 angstrom and then find the equilibrium distance from the curve. Could you do exactly that and tell me what they should get?'
  reply: |-
    energies = energy(set_distance(molecule("HF"), [0.85, 0.89, 0.93, 0.97, 1.01]))
    report(energies)
    report(equilibrium_distance(energies))
- turns:
  - 'Request: Use Hartree-Fock only, no DFT of any kind, with the PBE functional, to get the energy of LiH.'
  reply: ask("PBE is a DFT functional, so do you want Hartree-Fock or PBE for LiH?")
- turns:
  - 'Request: How big a hill does NF3 have to climb to turn itself inside out?'
  reply: report(inversion_barrier(molecule("NF3")))
- turns:
  - 'Request: 1st IEs, frozen geom: PH3 / HCl / OCS (ev)'
  reply: report(ionisation_energy(molecule(["PH3", "HCl", "OCS"])), unit="eV")
- turns:
  - 'Request: How firmly do two ammonia molecules hold on to each other?'
  reply: report(binding_energy(molecule("ammonia dimer")))
- turns:
  - 'Request: I have two solvents in mind and can''t decide. Which is better?'
  reply: ask("Which two solvents do you mean, and for which solute?")
- turns:
  - 'Request: Quick favour, if you have a moment. I''m checking a thermochemistry script that I wrote years ago and no longer trust. Could you give me the absolute entropy of gaseous chloroform at 350 K and 1 atm? If it agrees with mine I can finally go home.'
  reply: report(entropy(molecule("chloroform"), temperature=350, pressure="1 atm"))
- turns:
  - |-
    Current study:
    report(vacancy_energy(supercell(crystal("fcc Cu"), size=(2, 2, 2))))
    Request: Same for silver.
  reply: report(vacancy_energy(supercell(crystal("fcc Ag"), size=(2, 2, 2))))
- turns:
  - 'Request: I''ve been reading about the fragment tools in BigDFT and would like to try them on something I understand before I go near the protein. Using "my dimer.xyz", could you show how the first fragment interacts with the other fragments? I know it isn''t a true binding energy, I just want a feel for the output.'
  reply: report(fragment_interactions(structure("my dimer.xyz"), target=1))
- turns:
  - |-
    Current study:
    report(ir_spectrum(molecule("acetone")))
    Request: The peaks are too sharp, broaden them to 30 cm-1.
  reply: report(ir_spectrum(molecule("acetone"), line_width=30))
- turns:
  - 'Request: G(propene) 600 K 10 bar'
  reply: report(gibbs_energy(molecule("propene"), temperature=600, pressure=10))
- turns:
  - 'Request: Which atoms in methyl formate are electron-rich and which are electron-poor? A number per atom, please.'
  reply: report(atomic_charges(molecule("methyl formate")))
- turns:
  - 'Request: EPR g-tensor and hyperfine couplings of the methyl radical.'
  reply: ask("BigDFT cannot compute EPR parameters; would a cube of the methyl radical's spin density help instead?")
- turns:
  - 'Request: Show me how the electron energies in aluminium vary with k as you walk through the Brillouin zone.'
  reply: report(band_structure(crystal("aluminium")))
- turns:
  - |-
    Current study:
    report(dipole(molecule("ozone")))
    Request: Could you do that with M06-2X?
  reply: ask("BigDFT cannot run M06-2X; would PBE0 or B3LYP do instead?")
- turns:
  - 'Request: Tile the cubic aluminium cell 2x2x1 and get me its total energy.'
  reply: report(energy(supercell(crystal("aluminium"), size=(2, 2, 1))))
- turns:
  - |-
    Request: Tile the cubic aluminium cell 2x2x1 and get me its total energy.
    Request: Good, that's my reference. Now the same box with one site left empty, just the raw total again.
  reply: report(energy(vacancy(supercell(crystal("aluminium"), size=(2, 2, 1)))))
- turns:
  - |-
    Current study:
    report(energy(supercell(crystal("fcc Al"), size=(2, 2, 1))))
    Request: Good, that's my reference. Now the same box with one site left empty, just the raw total again.
  reply: report(energy(vacancy(supercell(crystal("fcc Al"), size=(2, 2, 1)))))
- turns:
  - 'Request: We think we''ve spotted protonated formaldehyde in our ion trap, which has everyone rather excited. Before we say so in public I''d like to know what it looks like. Could you add a proton to the oxygen of formaldehyde and optimise the resulting cation? PBE0, if it''s not too slow.'
  reply: |-
    method(functional="PBE0")
    report(relax(protonate(molecule("formaldehyde"), element="O")))
- turns:
  - 'Request: Dope some silicon and see what it costs in energy.'
  reply: ask("Which element should the silicon be doped with?")
- turns:
  - 'Request: Dear LARA, I''m an experimentalist and my theory colleague is on parental leave, so I''m fending for myself. We need to know whether aluminium arsenide has a direct or an indirect band gap, and how large it is. She left a note saying to use LDA and a 6x6x6 k-grid. Kind regards.'
  reply: |-
    method(functional="LDA", kpoints=(6, 6, 6))
    report(band_gap(crystal("aluminium arsenide")))
- turns:
  - 'Request: How uphill in free energy is it for H2S to give up a proton with no solvent around?'
  reply: report(gas_phase_acidity(molecule("H2S")))
- turns:
  - |-
    Current study:
    report(relax(structure("data/slab.xyz")))
    Request: Keep all the magnesium atoms frozen while you do.
  reply: report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))
- turns:
  - 'Request: What''s the reaction energy for methane going to ammonia, nothing else on either side?'
  reply: ask("Methane to ammonia cannot be balanced alone; which other species should carry the carbon and nitrogen?")
- turns:
  - 'Request: Starting from graphite and hydrogen gas, how much heat goes in or out in making a mole of acetylene?'
  reply: report(formation_enthalpy(molecule("acetylene")))
- turns:
  - 'Request: I''m tidying up the supporting information and one entry is blank, naturally the one the editor asked about. It''s the total energy of what''s left when you pluck one hydrogen atom off silane, with the rest left exactly where it was. Could you fill it in, in hartree? Thanks a million.'
  reply: report(energy(remove_atom(molecule("silane"), element="H")), unit="Ha")
- turns:
  - 'Request: H of CH3OH gas at 300/400/500 K, enthalpy only'
  reply: report(enthalpy(molecule("CH3OH"), temperature=[300, 400, 500]))
- turns:
  - 'Request: Of methane, ammonia, water and hydrogen sulfide, which one gives up an electron most easily?'
  reply: report(lowest(ionisation_energy(molecule(["methane", "ammonia", "water", "hydrogen sulfide"]))))
- turns:
  - 'Request: We''re shortlisting polar additives for a battery electrolyte and my manager wants exactly two names on the slide. The candidates are acetonitrile, acetone, dimethyl carbonate, nitromethane and THF. Could you compute their dipole moments and give me the top two? The meeting is at four.'
  reply: report(best(dipole(molecule(["acetonitrile", "acetone", "dimethyl carbonate", "nitromethane", "THF"])), count=2, descending=True))
- turns:
  - 'Request: MD of ethanol at minus 50 kelvin for 100 fs.'
  reply: ask("A temperature cannot be below 0 K; did you mean 50 K or minus 50 Celsius?")
- turns:
  - |-
    Current study:
    energies = energy(
        set_lattice_constant(crystal("diamond Ge"), [5.5, 5.6, 5.7, 5.8, 5.9]),
    )
    report(energies)
    report(birch_murnaghan(energies))
    Request: Fit those to Birch-Murnaghan for me.
  reply: |-
    energies = energy(
        set_lattice_constant(crystal("diamond Ge"), [5.5, 5.6, 5.7, 5.8, 5.9]),
    )
    report(energies)
    report(birch_murnaghan(energies))
- turns:
  - 'Request: We had an argument at coffee about whether the methyl group in methanol really spins freely at room temperature, and there''s now a cake riding on it. Could you settle it by computing the barrier to rotation about the C-O bond? In kJ/mol, so I can compare it with RT.'
  - report(rotation_barrier(molecule("methanol"), elements="C-O"), unit="kJ/mol")
  - |-
    The script leaves out “room temperature”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(rotation_barrier(molecule("methanol"), elements="C-O"), unit="kJ/mol")
- turns:
  - 'Request: Silicon band gap with HSE06 please, PBE is always too small.'
  - |-
    method(functional="HSE06")
    report(band_gap(crystal("silicon")))
  - |-
    Error: BigDFT cannot run 'HSE06'. It runs LDA, VWN, PZ, PW92, PBE, PBEsol, revPBE, RPBE, BLYP, BP86, PW91, OLYP, AM05, WC, PBE0, B3LYP, B3PW91, HF. There are: PBE, PBE0, B3LYP, LDA.
    Reply with the whole script again.
  reply: 'ask("BigDFT cannot run HSE06: would you like another hybrid, such as PBE0 or B3LYP, instead?")'
- turns:
  - 'Request: I teach the organic course, and every year somebody asks why trifluoroacetic acid is so much stronger than acetic acid and whether it''s just the solvent. I''d love to show them it isn''t. Could you calculate the gas-phase acidity of both, in kcal/mol? The lecture''s on Thursday.'
  - report(gas_phase_acidity(molecule(["trifluoroacetic acid", "acetic acid"])), unit="kcal/mol")
  - |-
    The script leaves out “solvent”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(gas_phase_acidity(molecule(["trifluoroacetic acid", "acetic acid"])), unit="kcal/mol")
- turns:
  - 'Request: I''m parametrising a force field and the peroxide torsion is giving me grief, nothing in the library looks right. Would you set the H-O-O-H dihedral of hydrogen peroxide to 0, 60, 90, 120 and 180 degrees and give me the energy at each? Rigid is fine, I''ll do the fitting at my end.'
  - report(energy(set_dihedral(molecule("hydrogen peroxide"), [0, 60, 90, 120, 180], elements="H-O-O-H")))
  - |-
    The script leaves out “force field”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(energy(set_dihedral(molecule("hydrogen peroxide"), [0, 60, 90, 120, 180], elements="H-O-O-H")))
- turns:
  - |-
    Current study:
    report(bond_dissociation_energy(molecule("ethane"), elements="C-C"))
    Request: Now the C-H bond instead.
  reply: report(bond_dissociation_energy(molecule("ethane"), elements="C-H"))
- turns:
  - 'Request: Si diamond struct, E at a = 5.35 5.40 5.45 5.50'
  - report(energy(crystal("Si", lattice="diamond", lattice_constant=[5.35, 5.40, 5.45, 5.50])))
  - |-
    The script leaves out “diamond”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(energy(crystal("Si", lattice="diamond", lattice_constant=[5.35, 5.40, 5.45, 5.50])))
- turns:
  - 'Request: Starting from graphite and hydrogen gas, how much heat goes in or out in making a mole of acetylene?'
  - report(formation_enthalpy(molecule("acetylene")))
  - |-
    The script leaves out “graphite”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(formation_enthalpy(molecule("acetylene")))
