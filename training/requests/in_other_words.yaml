# Model-written and model-labelled. A request with no study should be asked about.
- say: "Our glovebox is down until Thursday, so I'm pretending to be a theorist. The thing holding up the manuscript is a single number, acetonitrile's dipole moment, and my coauthor insists it come from B3LYP on an optimised structure. Much obliged."
  study: 'method(functional="B3LYP"); report(dipole(relax("acetonitrile")))'
- say: "A photon just barely kicks an electron out of furan, too fast for the nuclei to notice. How many eV was it carrying?"
  study: 'report(ionisation_energy("furan"), unit="eV")'
- say: "SO2 vib freqs, blyp"
  study: 'method(functional="BLYP"); report(frequencies("SO2"))'
- say: ["Formaldehyde: where does its HOMO sit?", "And the level right above it, while you're there."]
  before: 'report(homo("formaldehyde"))'
  study: 'report(homo("formaldehyde")); report(lumo("formaldehyde"))'
- say: "The proton shifts I measured for ethyl acetate look off by 0.2 ppm. What does theory put them at?"
- say: "Squeeze diamond evenly from all sides and it pushes back. Put a number on how hard."
  study: ['report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))', 'report(equation_of_state(crystal("diamond")))']
- say: "Between you and me, I lost the notebook page with this on it and group meeting starts at two. Hydrogen peroxide, the O-O bond, its dissociation enthalpy the way the handbooks list it. kJ/mol would save me a conversion."
  study: 'report(bond_dissociation_enthalpy("hydrogen peroxide", elements="O-O"), unit="kJ/mol")'
- say: "Whatever's quickest on pyrazine."
- say: ["What it takes to atomise ethylene is what I'm after, electronic energy only.", "My boss thinks in kcal/mol, sadly."]
  before: 'report(atomization_energy("ethylene"))'
  study: 'report(atomization_energy("ethylene"), unit="kcal/mol")'
- say: "Nothing short of CCSD(T) will satisfy this referee, so that's the level for the water dimer binding energy."
- say: "If I shine UV on a clean Cu(111) face, below what photon energy do electrons stop coming out?"
  study: 'report(work_function(surface(crystal("Cu"), (1, 1, 1))))'
- say: ["Let's have silicon's band gap.", "Sample the zone more densely, 8x8x8.", "PBEsol in place of PBE, too."]
  before: 'method(kpoints=(8,8,8)); report(band_gap(crystal("Si")))'
  study: 'method(functional="PBEsol", kpoints=(8,8,8)); report(band_gap(crystal("Si")))'
- say: "Greetings from a very rainy Bergen. Next week's lecture is on why ammonia plants run at such unpleasant conditions, and a real computed figure would land better than the textbook one. For N2 + 3 H2 -> 2 NH3 at 700 K and 200 bar, what's the Gibbs energy change?"
  study: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure=200))'
- say: "Is anything in water.xyz still being pushed or pulled, and on which atom hardest?"
  study: 'report(forces(structure("water.xyz")))'
- say: "Use a hybrid and a fine grid, I need it by tonight."
- say: "alpha(CS2), static"
  study: 'report(polarizability("CS2"))'
- say: "A summer student handed me \"my dimer.xyz\" on her last day and then vanished to Patagonia. Before it goes in the paper I'd sleep better knowing how strongly the two waters are bound. Put the D3 correction on, as the rest of the table has it."
  study: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))'
- say: ["Entropy of gaseous N2O, if you would.", "That's room temperature, isn't it? My reactor sits at 650 K."]
  before: 'report(entropy("N2O"))'
  study: 'report(entropy("N2O", temperature=650))'
- say: "Cl EA pbe0"
  study: 'method(functional="PBE0"); report(electron_affinity("Cl"))'
- say: "One end of methanol spins against the other around the C-O axis. How tall is the hump it has to get over?"
  study: 'report(rotation_barrier("methanol", elements="C-O"))'
- say: ["Mulliken charges across formamide, to start with.", "Swap the molecule for urea."]
  before: 'report(atomic_charges("formamide"))'
  study: 'report(atomic_charges("urea"))'
- say: "Neutral water, all ten electrons, as a doublet: total energy."
- say: "We anneal aluminium foils and quench them, and the positron people down the corridor keep quoting defect concentrations I don't believe. To argue back I need the formation energy of a single vacancy. A 2x2x2 supercell is plenty for a corridor argument."
  study: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))))'
- say: "At which wavelength will azobenzene absorb in my UV-vis cuvette?"
- say: "Even at absolute zero methane keeps jiggling. How much energy is tied up in that, in kJ/mol?"
  study: 'report(zero_point_energy("methane"), unit="kJ/mol")'
- say: "opt H2S"
  study: 'report(relax("H2S"))'
- say: ["Stretch CO through 1.05, 1.10, 1.15, 1.20 and 1.25 Å and note the energy at each.", "From those points, just tell me where the bottom is."]
  before: 'report(energy(set_distance("CO", [1.05, 1.10, 1.15, 1.20, 1.25])))'
  study: 'report(equilibrium_distance(energy(set_distance("CO", [1.05, 1.10, 1.15, 1.20, 1.25]))))'
- say: "The journal has offered us the cover, of all things, and the art department wants something colourful by Monday. I thought of azulene's HOMO and LUMO. Cube files for the two are all I need, I'll do the rendering in VMD myself."
  study: 'report(orbital_cube("azulene", orbital=["HOMO", "LUMO"]))'
- say: "dHf gas CH3OH kJ/mol"
  study: 'report(formation_enthalpy("methanol"), unit="kJ/mol")'
- say: "How much heat comes off when a bare H+ lands on pyridine in the gas phase?"
  study: 'report(proton_affinity("pyridine"))'
- say: "Acetone's solvation energy, with DMSO as the solvent."
- say: "Having spent all of March blaming my spectrometer, I'm now wondering whether the extra bands are simply formic acid in the line. A simulated IR spectrum of it that I can lay over my trace would settle things. My peaks are about 15 cm-1 wide, so match that."
  study: 'report(ir_spectrum("formic acid", line_width=15))'
- say: ["CO on top of a Pt(111) atom: adsorption energy?", "Put the bridge site beside it for comparison."]
  before: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "CO", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "CO", site=["top", "bridge"]))'
- say: "Left to itself under LDA, how long would the edge of copper's cube be?"
  study: 'method(functional="LDA"); report(lattice_constant(crystal("Cu")))'
- say: "I could do with the heat capacity at 400 K."
- say: ["Run ammonia's dynamics for 200 fs at 300 K.", "Too tame. 900 K."]
  before: 'report(molecular_dynamics("ammonia", temperature=300, duration=200))'
  study: 'report(molecular_dynamics("ammonia", temperature=900, duration=200))'
- say: "Thanks again for last month, the astronomers loved it. They've come back wanting to know why HNC survives in cold clouds at all, so the next job is the barrier on the minimum-energy path from HNC over to HCN. Seven images ought to do."
  study: 'report(neb("HNC", "HCN", images=7))'
- say: "MgO (100) surf energy"
  study: 'report(surface_energy(crystal("MgO"), miller=(1, 0, 0)))'
- say: "Phonon dispersion curves for NaCl along the usual lines would round off my chapter nicely."
- say: "Carry an acetamide molecule from vacuum into water. By how much does its energy drop?"
  study: ['report(solvation_energy("acetamide", solvent="water"))', 'method(solvent="water"); report(solvation_energy("acetamide"))']
- say: "My viva is in nine days and the external examiner is notorious for asking whether things are converged. To be ready for him, take the total energy of CO through grid spacings 0.5, 0.45, 0.4, 0.35 and 0.3 and tell me where it settles to within 1 mHa."
  study: 'report(converge(energy("CO", hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))'
- say: ["Harmonic wavenumbers of methane, please and thank you.", "Now with all four hydrogens as deuterium."]
  before: 'report(frequencies("methane"))'
  study: 'report(frequencies(set_isotope("methane", "D", every=True)))'
- say: "In a flask of n-butane at 350 K, what share of the molecules is in each shape?"
  study: 'report(conformer_ranking("butane", temperature=350))'
- say: ["How polar is chloromethane? Dipole, I mean.", "You skipped optimising it. Do that beforehand."]
  before: 'report(dipole("chloromethane"))'
  study: 'report(dipole(relax("chloromethane")))'
- say: "Cp SF6 250/300/350 K"
  study: 'report(heat_capacity("SF6", temperature=[250, 300, 350]))'
- say: "Optimise ethanol, but none of the atoms is allowed to move."
- say: "I run a mass spec facility and know next to nothing about DFT, so bear with me. A customer's negative-mode data make sense only if trifluoroacetic acid gives up its proton very readily. Is its gas-phase acidity something you can work out? They quote everything in kcal/mol."
  study: 'report(gas_phase_acidity("trifluoroacetic acid"), unit="kcal/mol")'
- say: "Which is more stable?"
- say: "hcp Mg, relax a and c"
  study: 'report(relax_cell(crystal("Mg")))'
- say: "After three referee rounds the only objection left is that we never showed where the unpaired electron lives in the allyl radical. Fair enough, honestly. A spin density cube for it and we can finally resubmit."
  study: 'report(density_cube("allyl radical", spin_density=True))'
- say: ["Electronic reaction energy for hydrogenating ethylene to ethane with H2.", "Make it a proper enthalpy instead.", "At 500 K."]
  before: 'report(reaction_enthalpy(["ethylene", "H2"], ["ethane"]))'
  study: 'report(reaction_enthalpy(["ethylene", "H2"], ["ethane"], temperature=500))'
- say: "Single, double, or somewhere between: what are the links between the atoms in ozone really, by Mayer's count?"
  study: 'report(bond_orders("ozone", by="atom"))'
- say: ["Thiophene's HOMO-LUMO gap would be handy.", "I'd like to see LDA, PBE and PBE0 side by side for that."]
  before: 'report(gap("thiophene"))'
  study: 'method(functional=["LDA", "PBE", "PBE0"]); report(gap("thiophene"))'
- say: "GaAs gap with HSE06, since PBE is hopeless for it."
- say: "Out of HF, HCl and HBr, the one whose charge is most lopsided wins. Who wins, in debye?"
  study: ['report(highest(dipole(molecule(["HF", "HCl", "HBr"]))), unit="Debye")', 'report(highest(dipole(molecule(["HF", "HCl", "HBr"]))))']
- say: "c1ccncc1 lumo eV"
  study: 'report(lumo(smiles("c1ccncc1")), unit="eV")'
- say: "So the crystal growers have started putting germanium into their silicon without telling anyone, and now I'm supposed to explain the results. First step: the energy cost of replacing one Si by Ge in a 2x2x2 supercell. No rush, they're all at a conference."
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "Ge"))'
- say: "I want a map I can load in a viewer that shows where a positive test charge would be drawn to around acetone."
  study: 'report(potential_cube("acetone"))'
- say: ["Knock an electron off ammonia; what's the vertical cost?", "And if the cation is given time to flatten out? That one replaces the first."]
  before: 'report(ionisation_energy("ammonia"))'
  study: 'report(ionisation_energy("ammonia", relax=True))'
- say: "At what temperature does toluene boil?"
- say: "DOS Al, 10x10x10 k"
  study: 'method(kpoints=(10,10,10)); report(density_of_states(crystal("Al")))'
- say: "I inherited data/slab.xyz from a postdoc who documented nothing. It's meant to be water sitting on magnesia, but I doubt it was ever optimised. Kindly relax it while keeping every Mg where it is, and I'll owe you a coffee."
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: "Burn a mole of methane in oxygen to CO2 and steam. What would a constant-pressure calorimeter read, in kJ/mol?"
  study: 'report(reaction_enthalpy(["methane", "O2"], ["CO2", "water"]), unit="kJ/mol")'
- say: "For the force field we're fitting, the stacking term is the weakest bit and everybody knows it. Reference points would help enormously: two benzenes face to face at 3.4, 3.7, 4.0 and 4.5 Å, binding energy at each, D3 switched on."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.7, 4.0, 4.5])))'
- say: "Break one bond in ethanol and tell me what it cost."
- say: ["Total energy for what's in water.xyz.", "Tighten the grid to 0.3.", "Push crmult up to 7 as well."]
  before: 'method(hgrid=0.3); report(energy(structure("water.xyz")))'
  study: 'method(hgrid=0.3, crmult=7); report(energy(structure("water.xyz")))'
- say: "Raman activities for the modes of CCl4, as I have a 532 nm laser and no IR."
- say: "Does either molecule in \"my dimer.xyz\" end up with a net charge from its neighbour, and how much?"
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: ["Equation of state for rock-salt LiF.", "Of all that, the bulk modulus is the only bit I need."]
  before: 'report(equation_of_state(crystal("LiF")))'
  study: 'report(pick(equation_of_state(crystal("LiF")), "bulk modulus"))'
- say: "F2 De"
  study: ['report(bond_dissociation_energy("F2"))', 'report(bond_dissociation_energy("F2", elements="F-F"))', 'report(atomization_energy("F2"))']
- say: "Our kinetic model of the flue gas has a hole in its thermo database, right where NO2 should be at high temperature. It crashed overnight because of it. What does DFT give for its Gibbs energy of formation at 1200 K?"
  study: 'report(formation_gibbs_energy("NO2", temperature=1200))'
- say: "Which of CO2's vibrations actually soak up infrared, and how strongly does each?"
  study: 'report(ir_intensities("CO2"))'
- say: "dS for N2O4 -> 2 NO2, 320K"
  study: 'report(reaction_entropy(["N2O4"], ["NO2"], temperature=320))'
- say: ["Polarisability of an argon atom?", "Neon and krypton should be in the table too."]
  before: 'report(polarizability("Ar"))'
  study: 'report(polarizability(molecule(["Ar", "Ne", "Kr"])))'
- say: "Do the usual on the compound Marta made."
- say: "A first-year asked me today why we never see vinyl alcohol in a bottle, and I waved my hands shamefully. Let me redeem myself tomorrow: optimise vinyl alcohol, acetaldehyde and ethylene oxide, and line them up by energy, lowest first."
  study: 'report(ranked(energy(relax(molecule(["vinyl alcohol", "acetaldehyde", "ethylene oxide"])))))'
- say: ["What's the proton affinity of methylamine?", "Sorry, I misread my notes. Trimethylamine."]
  before: 'report(proton_affinity("methylamine"))'
  study: 'report(proton_affinity("trimethylamine"))'
- say: "Can an electron cross from the valence to the conduction band of AlP without a phonon's help, and how far up does it have to go?"
  study: 'report(band_gap(crystal("AlP")))'
- say: "It's gone midnight and the photoelectron spectrum of ethylene still has two bands I can't assign. Koopmans is crude, I know, but it would get me to bed. List all the orbital energies at the Hartree-Fock level, in eV."
  study: 'method(functional="HF"); report(orbital_energies("ethylene"), unit="eV")'
- say: "Iron's Curie temperature, roughly?"
- say: "NH4+ geom opt"
  study: ['report(relax("NH4+"))', 'report(relax("ammonium"))']
- say: "How much more does a CN radical like having an extra electron than not having one?"
  study: 'report(electron_affinity("CN"))'
- say: "Solvation energy of phenol in ethanol, strictly in vacuum with no solvent model."
- say: "The diamond anvil run is booked for the 14th and I'd like to know where to expect the peaks before we get there. If you relax the MgO cell under 30 GPa, what size does it come to? Beamtime is too precious for guessing."
  study: ['report(relax_cell(crystal("MgO"), external_pressure="30 GPa"))', 'report(relax_cell(crystal("MgO"), external_pressure=30))']
- say: ["Bend water to 95, 100, 105 and 110 degrees and give the energy each time.", "Tack 115 and 120 on the end."]
  before: 'report(energy(set_angle("water", [95, 100, 105, 110])))'
  study: 'report(energy(set_angle("water", [95, 100, 105, 110, 115, 120])))'
- say: "benzne ZPE"
  study: 'report(zero_point_energy("benzene"))'
- say: "Reviewer 2, bless him, thinks our catalyst would be poisoned by ammonia. I doubt it binds that hard, but doubt isn't a rebuttal. Adsorption energy of NH3 at a top site of Cu(100), nitrogen pointing down, with RPBE since that's what he'll ask for next."
  study: 'method(functional="RPBE"); report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0)), "NH3", site="top", down="N"))'
- say: "Ag(110) workfn"
  study: 'report(work_function(surface(crystal("Ag"), (1, 1, 0))))'
- say: ["Get me the standard heat of formation of ethane.", "Its free energy of formation belongs in the same answer."]
  before: 'report(formation_enthalpy("ethane"))'
  study: 'report(formation_enthalpy("ethane")); report(formation_gibbs_energy("ethane"))'
- say: "Picture ammonia turning inside out like an umbrella in a gale. What stands in its way, energetically?"
  study: 'report(inversion_barrier("ammonia"))'
- say: "Dock ibuprofen into COX-2 and score the poses."
- say: "Per unit area, what do I pay for the fresh faces when I cleave salt, NaCl, along (100)?"
  study: 'report(surface_energy(crystal("NaCl"), miller=(1, 0, 0)))'
- say: "gap, dipole: pyrrole, one scf"
  study: ['report(single_point("pyrrole", properties=("gap", "dipole")))', 'report(gap("pyrrole")); report(dipole("pyrrole"))']
- say: "Silicon, with a k-mesh of 6x6x6."
- say: ["Barrier to rotation about the C-C bond in ethane.", "No relaxing along the way, just twist it rigidly.", "kJ/mol for the answer."]
  before: 'report(rotation_barrier("ethane", elements="C-C", relax=False))'
  study: 'report(rotation_barrier("ethane", elements="C-C", relax=False), unit="kJ/mol")'
- say: "We're shortlisting electrolyte additives, and purchasing will only let me order the really polar ones this quarter. The candidates are acetonitrile, acetone, dimethyl ether and nitromethane. Show me just those with a dipole of 3 Debye or more."
  study: 'report(within(dipole(molecule(["acetonitrile", "acetone", "dimethyl ether", "nitromethane"])), above="3 Debye"))'
- say: "Give me the rate constant of OH + CH4 at 250 K, tunnelling included."
- say: "To warm a mole of propane gas by one kelvin at constant pressure, starting from 450 K, how much heat goes in?"
  study: 'report(heat_capacity("propane", temperature=450))'
- say: "Long story, but a collaborator grows silicon on a mismatched substrate and swears the electronic structure doesn't care. I think it does. As a crude test, blow the whole cell up by 2% in every direction and see what band gap comes out."
  study: 'report(band_gap(strained(crystal("Si"), strain=2)))'
- say: ["How well does water stabilise methanol? Implicit solvation energy.", "What about mesitylene as the solvent?"]
  before: 'report(solvation_energy("methanol", solvent="water"))'
  study: ['report(solvation_energy("methanol", solvent="mesitylene"))', 'report(solvation_energy("methanol", solvent=["water", "mesitylene"]))']
- say: "CH4 atomisation enthalpy 0 K"
  study: 'report(atomization_enthalpy("methane", temperature=0))'
- say: ["Relax hydrazine.", "With that geometry, frequencies too, so I know it's a minimum."]
  before: 'report(relax("hydrazine"))'
  study: ['report(relax("hydrazine")); report(frequencies(relax("hydrazine")))', 'report(relax("hydrazine")); report(frequencies("hydrazine"))']
- say: "Singlet oxygen lies some way above the ordinary triplet stuff we breathe. How far, in eV?"
  study: ['report(spin_gap("O2"), unit="eV")', 'report(spin_gap("O2", multiplicities=(3, 1)), unit="eV")']
- say: "Happy new year! I'm rewriting the hydrogenation practical and want a staircase diagram for the handout: CO, then formaldehyde, then methanol, then each one's energy relative to the start, with H2 making up the missing hydrogens. The printers need it Wednesday."
  study: 'report(energy_profile(["CO", "formaldehyde", "methanol"], references=["H2"]))'
- say: "Take C3H6O and work out its dipole."
- say: "Without running anything, how far apart are the atoms in water.xyz?"
  study: ['report(measure(structure("water.xyz"), measures="distances"))', 'report(measure(structure("water.xyz")))']
- say: "Not sure if this is a silly thing to ask. I'm learning the fragment side of BigDFT before trying it on a protein, and the tutorial keeps talking about purity. Could we see the purity values for the two molecules in my dimer.xyz, so I get a feel for what good looks like?"
  study: 'report(fragment_purity(structure("my dimer.xyz")))'
- say: "Does spin-orbit coupling open anything up in the bands of gold? Include it and plot them."
- say: ["Lattice parameter of aluminium from DFT?", "Hmm, PBE tends to overshoot. PBEsol."]
  before: 'report(lattice_constant(crystal("Al")))'
  study: 'method(functional="PBEsol"); report(lattice_constant(crystal("Al")))'
- say: "md h2o 350K 500 steps"
  study: 'report(molecular_dynamics("water", temperature=350, steps=500))'
- say: "Will CO and steam go to CO2 and hydrogen of their own accord at 900 K, thermodynamically speaking?"
  study: 'report(reaction_gibbs_energy(["CO", "water"], ["CO2", "H2"], temperature=900))'
- say: "Entropy of methane at minus 50 kelvin."
- say: "Here's the situation: our matrix-isolation spectra were taken with heavy water, while every calculation in the SI is for the light one. Nobody noticed until proofs. Vibrational frequencies with both hydrogens as D, as soon as you can manage."
  study: 'report(frequencies(set_isotope("water", "D", every=True)))'
- say: ["Binding energy of the water dimer.", "Did that have dispersion in it? Add D3.", "and revPBE underneath"]
  before: 'method(dispersion="d3"); report(binding_energy("water dimer"))'
  study: 'method(functional="revPBE", dispersion="d3"); report(binding_energy("water dimer"))'
- say: "Who's hoarding the electrons in chloroform, and who's been robbed? Atom by atom."
  study: 'report(atomic_charges("chloroform"))'
- say: "Whenever I teach self-interaction error the students nod and forget it. A concrete embarrassment might stick. Compute the hydrogen atom's ionisation energy with LDA and subtract the exact 13.598 eV, so they can see the size of the miss."
  study: 'method(functional="LDA"); report(ionisation_energy("H") - quantity(13.598, "eV"))'
- say: "GW quasiparticle gap, diamond"
- say: ["I need a picture file, cube format, of pyridine's HOMO.", "Wrong orbital, my fault. It's the LUMO that matters."]
  before: 'report(orbital_cube("pyridine", orbital="HOMO"))'
  study: 'report(orbital_cube("pyridine", orbital="LUMO"))'
- say: "HCN->HNC neb"
  study: 'report(neb("HCN", "HNC"))'
- say: "The adsorption energy on Ni(111) is what's missing from my table."
- say: ["Vacancy formation energy in copper, 2x2x2 cell.", "Finite-size effects worry me. Go to 3x3x3."]
  before: 'report(vacancy_energy(supercell(crystal("Cu"), (2, 2, 2))))'
  study: 'report(vacancy_energy(supercell(crystal("Cu"), (3, 3, 3))))'
- say: "S(CO2) 500K 2atm"
  study: 'report(entropy("CO2", temperature=500, pressure="2 atm"))'
- say: "How squishy is the electron cloud of xenon when you put it between charged plates?"
  study: 'report(polarizability("Xe"))'
- say: "The microwave group has finally fitted the rotational spectrum of ethylene glycol and they're asking which conformer they've caught. I promised an answer by Friday, rashly. Rank its five lowest conformers for me, with their populations."
  study: 'report(conformer_ranking("ethylene glycol", count=5))'
- say: "acetic acid minus H+, relax"
  study: ['report(relax(deprotonate("acetic acid")))', 'report(relax("acetate"))']
- say: "Apologies for the weekend message. I'm cross-checking BigDFT against our plane-wave code and want to do the fit the same way on both sides. Energies of silicon at a = 5.30, 5.37, 5.44, 5.51 and 5.58 Å, then Birch-Murnaghan through them."
  study: ['report(birch_murnaghan(energy(crystal("Si", a=[5.30, 5.37, 5.44, 5.51, 5.58]))))', 'report(equation_of_state(crystal("Si"), lattice_constants=[5.30, 5.37, 5.44, 5.51, 5.58]))']
- say: "Rip benzene apart until only lone carbons and hydrogens are left. Leaving vibrations out of it, what's the bill in eV?"
  study: 'report(atomization_energy("benzene"), unit="eV")'
- say: ["C-H bond dissociation enthalpy in methane.", "For comparison, Si-H in silane alongside."]
  before: 'report(bond_dissociation_enthalpy("methane", elements="C-H"))'
  study: 'report(bond_dissociation_enthalpy("methane", elements="C-H")); report(bond_dissociation_enthalpy("silane", elements="Si-H"))'
- say: "How viscous is glycerol at body temperature?"
- say: ["Gibbs energy of ethanol vapour at 400 K.", "The vessel's at 5 bar, I should have said."]
  before: 'report(gibbs_energy("ethanol", temperature=400))'
  study: 'report(gibbs_energy("ethanol", temperature=400, pressure=5))'
- say: "Draw me E against k for magnesium oxide through the high-symmetry points."
  study: 'report(band_structure(crystal("MgO")))'
- say: "One calculation only, done purely in LDA and also purely in B3LYP: the dipole of HCN."
- say: "I'm an organic chemist, so forgive the vocabulary. We need a dienophile that's hungry for electrons and have three on the shelf: acrolein, acrylonitrile and maleic anhydride. Tell me which has the lowest LUMO and that's the one going in the flask this afternoon."
  study: 'report(lowest(lumo(molecule(["acrolein", "acrylonitrile", "maleic anhydride"]))))'
- say: "Our shock tube gets to about 4000 K behind the reflected wave, and I keep being asked whether the oxygen is still molecular in there. The free energy of atomisation of O2 at that temperature would let me answer with a straight face."
  study: 'report(atomization_gibbs_energy("O2", temperature=4000))'
- say: "naphthalene IP adiab."
  study: 'report(ionisation_energy("naphthalene", relax=True))'
- say: "Now try it with the other one."
- say: "Once SO2 has settled into its favourite shape, how bent is it and how long are the bonds?"
  study: ['report(geometry(relax("SO2")))', 'report(relax("SO2"))']
- say: ["Surface energy for Al(111).", "The (100) and (110) faces as well, I'm building a Wulff shape by hand."]
  before: 'report(surface_energy(crystal("Al"), miller=(1, 1, 1)))'
  study: 'report(surface_energy(crystal("Al"), miller=[(1, 1, 1), (1, 0, 0), (1, 1, 0)]))'
- say: "With no solvent around to help, how far uphill in free energy is it for H2S to let go of a proton?"
  study: 'report(gas_phase_acidity("H2S"))'
- say: "Hubbard U of 6 eV on the nickel, then the NiO gap."
- say: ["IR spectrum for acetone.", "Those lines are far sharper than my instrument's. Broaden them to 30 wavenumbers."]
  before: 'report(ir_spectrum("acetone"))'
  study: 'report(ir_spectrum("acetone", line_width=30))'
- say: "A bet is riding on this, one beer. My office mate says a single fluorine on benzene gives a dipole under one debye, I say over. Take benzene, change one H into F, optimise, and give us the dipole so one of us can gloat."
  study: ['report(dipole(relax(substitute("benzene", "F", element="H"))))', 'report(dipole(relax("fluorobenzene")))']
- say: "H(T) NH3 300,500,700K"
  study: 'report(enthalpy("NH3", temperature=[300, 500, 700]))'
- say: ["Energy of N2 with hgrid 0.45.", "Make that a series: 0.45, 0.4, 0.35, 0.3.", "Stop as soon as it's steady to 2 mHa."]
  before: 'method(hgrid=[0.45, 0.4, 0.35, 0.3]); report(energy("N2"))'
  study: 'report(converge(energy("N2", hgrid=[0.45, 0.4, 0.35, 0.3]), tolerance="2 mHa"))'
- say: "Is our sample any good?"
- say: "ranked by gap: ethylene butadiene benzene"
  study: 'report(ranked(gap(molecule(["ethylene", "butadiene", "benzene"]))))'
- say: "The XPS valence band data on our silicon came back this morning and there are three humps I'd love to label. Nothing fancy needed on your side, just bulk Si's density of states, smeared by 0.3 eV so it resembles the measurement."
  study: 'report(density_of_states(crystal("Si"), broadening=0.3))'
- say: "How tightly do the two waters in my dimer.xyz cling to one another? kJ/mol suits me."
  study: 'report(binding_energy(structure("my dimer.xyz")), unit="kJ/mol")'
- say: "Thermal conductivity of germanium between 100 and 500 K."
- say: "What's the uppermost filled level of aniline worth, in electronvolts?"
  study: 'report(homo("aniline"), unit="eV")'
- say: "Quick favour before I board a plane. In the radiolysis paper we claim that water opens up its angle on losing an electron, and I never actually checked. Optimise the singly charged cation and send the structure; I'll look when I land."
  study: ['report(relax(molecule("water", charge=1)))', 'report(relax(set_state("water", charge=1)))']
- say: "2H2 + O2 = 2H2O dE kcal/mol"
  study: 'report(reaction_energy(["H2", "O2"], ["water"]), unit="kcal/mol")'
- say: ["Dipole of formamide in the gas phase.", "Immerse it in water and ask again."]
  before: 'report(dipole("formamide"))'
  study: 'method(solvent="water"); report(dipole("formamide"))'
- say: "Reaction enthalpy for methane turning into ammonia, nothing else on either side."
- say: "LiH dipole hgrid .3 crmult 8"
  study: 'method(hgrid=0.3, crmult=8); report(dipole("LiH"))'
- say: ["Work function of gold's (111) face.", "Use a slab six layers thick."]
  before: 'report(work_function(surface(crystal("Au"), (1, 1, 1))))'
  study: 'report(work_function(surface(crystal("Au"), (1, 1, 1), layers=6)))'
- say: "Mostly out of curiosity, since the project itself was cancelled: we always assumed the methyl radical was flat. Pluck one hydrogen off methane, let what's left relax, and show me what it looks like. It would be nice to close that notebook properly."
  study: ['report(relax(remove_atom("methane", element="H")))', 'report(relax("methyl radical"))']
- say: "Starting from graphite and hydrogen gas, is making acetylene endothermic, and by how much?"
  study: 'report(formation_enthalpy("acetylene"))'
- say: "An alloy designer I share a lab with claims magnesium goes into aluminium practically for free. I've heard that sort of thing from him before. Swap one atom in a 2x2x2 Al supercell for Mg and tell me the substitution energy in eV, then I can go and knock on his door."
  study: 'report(substitution_energy(supercell(crystal("Al"), (2, 2, 2)), "Mg"), unit="eV")'
- say: "If HCl were a spring with two balls on it, what note would it ring at?"
  study: 'report(frequencies("HCl"))'
- say: "MP2 geometry for ozone, thanks."
- say: "esp cube imidazole"
  study: 'report(potential_cube("imidazole"))'
- say: ["How big is the electron affinity of NO2?", "Let the anion relax; I'm comparing with an adiabatic value.", "B3LYP might do better here, try it."]
  before: 'report(electron_affinity("NO2", relax=True))'
  study: 'method(functional="B3LYP"); report(electron_affinity("NO2", relax=True))'
- say: "Pull an oxygen out of a 2x2x2 block of MgO and carry it off. What does leaving that hole behind cost?"
  study: 'report(vacancy_energy(supercell(crystal("MgO"), (2, 2, 2)), element="O"))'
- say: ["Fragment charges for the water dimer.", "I'd rather have the full fragment analysis, purities and all."]
  before: 'report(fragment_charges("water dimer"))'
  study: 'report(fragment_analysis("water dimer"))'
- say: "bcc Na EOS lda"
  study: ['method(functional="LDA"); report(equation_of_state(crystal("Na")))', 'method(functional="LDA"); report(equation_of_state(crystal("Na", lattice="bcc")))']
- say: "Dope the silicon and see what happens to the energy."
- say: "There's an argument in our group chat about peptide bonds that has now run to sixty messages. Formamide is the smallest model anyone will accept, so: how high is the barrier for twisting around its C-N bond, in kcal/mol? You'd be doing us all a kindness."
  study: 'report(rotation_barrier("formamide", elements="C-N"), unit="kcal/mol")'
- say: "PA of H2O, kJ/mol"
  study: 'report(proton_affinity("water"), unit="kJ/mol")'
- say: "Partway through writing the methods section I realised we picked the k-mesh for copper by superstition. Let's do it honestly: total energy on 4x4x4, 6x6x6, 8x8x8 and 10x10x10, and say at which one it has converged to 5 meV."
  study: 'report(converge(energy(crystal("Cu"), kpoints=[(4,4,4), (6,6,6), (8,8,8), (10,10,10)]), tolerance="5 meV"))'
- say: "What's the pKa of phenol in water?"
- say: ["Zero-point energy of H2.", "Same for D2, instead."]
  before: 'report(zero_point_energy("H2"))'
  study: 'report(zero_point_energy(set_isotope("H2", "D", every=True)))'
- say: "How much room is there between the last full and the first empty orbital of anthracene?"
  study: 'report(gap("anthracene"))'
- say: ["Optimise methanol for me.", "Freeze the oxygen while you do."]
  before: 'report(relax("methanol"))'
  study: 'report(relax(fix_atoms("methanol", element="O")))'
- say: "Give nitrogen a thermal kick worth 1000 K and let me watch the N2 molecule rattle for 50 femtoseconds."
  study: 'report(molecular_dynamics("N2", temperature=1000, duration=50))'
- say: "Our database only stores SMILES, which is why this looks so unfriendly: CC(=O)OC. It's for a solubility model that a master's student is defending on the 20th. She needs its solvation energy in ethanol, kcal/mol."
  study: ['report(solvation_energy(smiles("CC(=O)OC"), solvent="ethanol"), unit="kcal/mol")', 'method(solvent="ethanol"); report(solvation_energy(smiles("CC(=O)OC")), unit="kcal/mol")']
- say: "SiC bandgap 6x6x6"
  study: 'method(kpoints=(6,6,6)); report(band_gap(crystal("SiC")))'
- say: "Where do the carbon 1s peaks of ethyl trifluoroacetate fall in XPS?"
- say: "H2 r_e from scan 0.68 0.71 0.74 0.77 0.80"
  study: 'report(equilibrium_distance(energy(set_distance("H2", [0.68, 0.71, 0.74, 0.77, 0.80]))))'
- say: "Snap ethane in the middle into two methyls. How deep was the well they sat in, electronic energy only?"
  study: 'report(bond_dissociation_energy("ethane", elements="C-C"))'
- say: ["Cp of water vapour at 400 K?", "600 and 800 too.", "Actually it's CO2 flowing in that pipe, not steam."]
  before: 'report(heat_capacity("water", temperature=[400, 600, 800]))'
  study: 'report(heat_capacity("CO2", temperature=[400, 600, 800]))'
- say: "Dear LARA, I hope this finds you well. In our ion trap we isolate protonated formaldehyde and irradiate it, and to assign the bands we require its harmonic frequencies. The proton is understood to sit on the oxygen. With kind regards and thanks in advance."
  study: 'report(frequencies(protonate("formaldehyde", element="O")))'
- say: "Does disorder go up or down when CO and H2 combine to methanol, all gases, and by how many units?"
  study: 'report(reaction_entropy(["CO", "H2"], ["methanol"]))'
- say: ["Atomic charges in HCN.", "Throw in the bond orders between its atoms."]
  before: 'report(atomic_charges("HCN"))'
  study: 'report(atomic_charges("HCN")); report(bond_orders("HCN", by="atom"))'
- say: "Vertical ionisation energy of water, with the cation fully relaxed first."
- say: "I've been told never to trust one functional, and having now been burnt twice I believe it. For the benchmark table in my first paper, then, the atomisation energy of N2 under LDA, PBE, BLYP and B3LYP, in kcal/mol throughout."
  study: 'method(functional=["LDA", "PBE", "BLYP", "B3LYP"]); report(atomization_energy("N2"), unit="kcal/mol")'
- say: "O on Ag(100) hollow Eads"
  study: 'report(adsorption_energy(surface(crystal("Ag"), (1, 0, 0)), "O", site="hollow"))'
- say: "Something about benzene's bonding, a number of some sort, for a slide."
- say: "Before scaling up to a solvated enzyme I want to understand the output on a toy. Take my dimer.xyz, treat the first water as the target, and list its interactions with the other fragments. If I can read that, I can read the big one."
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=1))'
- say: ["Relax the unit cell of diamond.", "Now under 50 GPa."]
  before: 'report(relax_cell(crystal("diamond")))'
  study: ['report(relax_cell(crystal("diamond"), external_pressure="50 GPa"))', 'report(relax_cell(crystal("diamond"), external_pressure=50))']
- say: "Ethanol and dimethyl ether have the same atoms. After optimising both, which arrangement does nature prefer?"
  study: ['report(lowest(energy(relax(molecule(["ethanol", "dimethyl ether"])))))', 'report(ranked(energy(relax(molecule(["ethanol", "dimethyl ether"])))))']
- say: "The lab next door makes NF3 for etching and someone there asked me over lunch whether it flips like ammonia does. I said surely not, and then felt uneasy all afternoon. What is its inversion barrier? PBE0, if it isn't much more bother."
  study: 'method(functional="PBE0"); report(inversion_barrier("NF3"))'
- say: ["Band structure of GaAs, to look at.", "Also quote the gap as a number."]
  before: 'report(band_structure(crystal("GaAs")))'
  study: 'report(band_structure(crystal("GaAs"))); report(band_gap(crystal("GaAs")))'
- say: "dGf CO2"
  study: 'report(formation_gibbs_energy("CO2"))'
- say: "Hyperfine couplings of the ethyl radical, for simulating my EPR."
- say: "pentane conformers ranked"
  study: 'report(conformer_ranking("pentane"))'
- say: "Put a water on a surface and optimise."
- say: ["Ethylene stacked on ethylene at 3.8 Å: how bound is it?", "Try 4.2 rather than 3.8, and with D3 this time."]
  before: 'report(binding_energy(dimer("ethylene", distance=3.8)))'
  study: 'method(dispersion="d3"); report(binding_energy(dimer("ethylene", distance=4.2)))'
- say: "Take away the comfort of a cube and tell me what a and c zinc chooses for itself."
  study: 'report(relax_cell(crystal("Zn")))'
- say: "Our cluster allocation runs out on the 31st, so I only want to pay for what's worth it. Of benzene, pyridine, furan, thiophene and pyrrole, work out the HOMO-LUMO gaps and keep just the two smallest. Those two go forward to the expensive stage."
  study: 'report(best(gap(molecule(["benzene", "pyridine", "furan", "thiophene", "pyrrole"])), count=2))'
- say: "The third-law value a calorimetrist would tabulate as S for ethylene gas at 298.15 K: can you reproduce it?"
  study: ['report(entropy("ethylene", temperature=298.15))', 'report(entropy("ethylene"))']
- say: "I'm putting together a problem set on radical additions and want real coordinates in the figure rather than my drawing. Stick one extra hydrogen atom, neutral, onto a carbon of acetylene and optimise the result. The students get it Tuesday."
  study: 'report(relax(add_atom("acetylene", "H", element="C")))'
- say: "wB97X-D/def2-TZVP on caffeine, energy only"
- say: "spin dens NO cube"
  study: 'report(density_cube("NO", spin_density=True))'
- say: ["Is forming HCl from H2 and Cl2 downhill in free energy?", "Show it in kJ/mol, at 1000 K."]
  before: 'report(reaction_gibbs_energy(["H2", "Cl2"], ["HCl"]))'
  study: 'report(reaction_gibbs_energy(["H2", "Cl2"], ["HCl"], temperature=1000), unit="kJ/mol")'
- say: "Keep the cell of aluminium exactly fixed while you find its equilibrium volume."
- say: ["Ionisation energies for He, Ne and Ar.", "Helium can go, nobody cares."]
  before: 'report(ionisation_energy(molecule(["He", "Ne", "Ar"])))'
  study: 'report(ionisation_energy(molecule(["Ne", "Ar"])))'
- say: "The only record of this structure is a photo of a whiteboard, so I'm typing it in, in angstrom:\nH 0 0 0\nF 0 0 0.93\nI don't want it tidied up, I want the dipole at exactly that geometry, to see if it matches what we wrote down in 2019."
  study: 'report(dipole(coordinates("H 0 0 0\nF 0 0 0.93")))'
- say: "A Stark experiment on OCS measures one molecular constant, the permanent one. Predict it."
  study: 'report(dipole("OCS"))'
- say: "a0 NaCl pbesol"
  study: 'method(functional="PBEsol"); report(lattice_constant(crystal("NaCl")))'
- say: ["Singlet-triplet gap of NH.", "eV, please, and PBE0."]
  before: 'report(spin_gap("NH"))'
  study: 'method(functional="PBE0"); report(spin_gap("NH"), unit="eV")'
- say: "Suggest a three-step synthesis of paracetamol from phenol."
- say: "IR intens. H2CO"
  study: 'report(ir_intensities("formaldehyde"))'
- say: "Suppose a CO molecule drifts down and parks on a bridge site of Pd(111). How much energy is given off?"
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1, 1, 1)), "CO", site="bridge"))'
- say: "Well, the antioxidant proposal got through to the second round, and now they want preliminary data. The natural baseline is phenol. If you get me its O-H bond dissociation enthalpy in kcal/mol with B3LYP, I can build the rest of the argument around it."
  study: 'method(functional="B3LYP"); report(bond_dissociation_enthalpy("phenol", elements="O-H"), unit="kcal/mol")'
- say: "How are the electron states of copper spread out in energy around the Fermi level? A curve, ideally."
  study: 'report(density_of_states(crystal("Cu")))'
- say: "Getting back into calculations after two years as head of department, and I'd like to start gently. There's a file here called water.xyz. Would you optimise it with PBE0 on a 0.35 grid, so I can see whether I still recognise the output?"
  study: 'method(functional="PBE0", hgrid=0.35); report(relax(structure("water.xyz")))'
- say: ["Energy of silicon at a lattice constant of 5.40.", "Add 5.30, 5.50 and 5.60.", "Fit those to Birch-Murnaghan."]
  before: 'report(energy(crystal("Si", a=[5.30, 5.40, 5.50, 5.60])))'
  study: 'report(birch_murnaghan(energy(crystal("Si", a=[5.30, 5.40, 5.50, 5.60]))))'
- say: "What's the affinity of ammonia?"
- say: "OH- tot. energy in water (implicit)"
  study: ['method(solvent="water"); report(energy("OH-"))', 'method(solvent="water"); report(energy(molecule("OH", charge=-1)))']
- say: "Specific rotation of (R)-limonene at the sodium D line."
- say: "G of H2 @ 800K 10bar"
  study: 'report(gibbs_energy("H2", temperature=800, pressure=10))'
- say: "I have to explain to some engineers why our thermionic emitter isn't made of aluminium, and they respond best to numbers. So what work function do you get for an Al(100) slab, eight layers thick? The meeting is right after lunch."
  study: 'report(work_function(surface(crystal("Al"), (1, 0, 0), layers=8)))'
- say: "Where's the balance point of the structure in data/slab.xyz, weighting each atom by its mass?"
  study: 'report(measure(structure("data/slab.xyz"), measures="centre_of_mass"))'
- say: ["Gas-phase acidity of formic acid.", "How does acetic acid compare? Show both."]
  before: 'report(gas_phase_acidity("formic acid"))'
  study: 'report(gas_phase_acidity(molecule(["formic acid", "acetic acid"])))'
- say: "Going from acetaldehyde to vinyl alcohol the hydrogen has to climb over something. Trace the easiest route and tell me how high the pass is."
  study: 'report(neb("acetaldehyde", "vinyl alcohol"))'
- say: ["Write out the electron density of ammonia as a cube.", "The electrostatic potential too, so I can colour the surface with it."]
  before: 'report(density_cube("ammonia"))'
  study: 'report(density_cube("ammonia")); report(potential_cube("ammonia"))'
- say: "Turns out the structure we've been using for 1-propanol was whichever one the drawing program spat out, which is mortifying. Generate its conformers, relax them all, and give me the dipole of whichever ends up lowest in energy."
  study: 'report(dipole(lowest(energy(relax(conformers("1-propanol"))))))'
- say: "Both files, same as before but better."
- say: "Cu E at -2,-1,0,1,2 % strain"
  study: 'report(energy(strained(crystal("Cu"), strain=[-2, -1, 0, 1, 2])))'
- say: "homo+lumo p-benzoquinone b3lyp"
  study: ['method(functional="B3LYP"); report(homo("p-benzoquinone")); report(lumo("p-benzoquinone"))', 'method(functional="B3LYP"); report(single_point("p-benzoquinone", properties=("homo", "lumo")))']
- say: "I'd like to see the shape of the orbital that ethylene's most loosely held electrons occupy, as a file for VESTA."
  study: 'report(orbital_cube("ethylene", orbital="HOMO"))'
- say: ["Heat of reaction for ethanol losing water to give ethylene.", "Report the entropy change as well."]
  before: 'report(reaction_enthalpy(["ethanol"], ["ethylene", "water"]))'
  study: 'report(reaction_enthalpy(["ethanol"], ["ethylene", "water"])); report(reaction_entropy(["ethanol"], ["ethylene", "water"]))'
- say: "How long does fluorescein stay excited before it emits?"
- say: "For context, I model planetary atmospheres, and Rayleigh scattering on Titan is this month's headache. The input I'm missing is the static polarisability of methane. Diffuse tails matter for that, I gather, so set crmult to 8."
  study: 'method(crmult=8); report(polarizability("methane"))'
- say: ["Swap a silicon for carbon in a 2x2x2 Si supercell and give the substitution energy.", "Phosphorus is the dopant we actually use, so do that one."]
  before: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "C"))'
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "P"))'
- say: "An anion of charge +1, benzene, total energy."
- say: "My nanoparticles keep coming out as octahedra when the recipe promises cubes, and I've stopped believing it's my pipetting. Maybe thermodynamics is against me. Surface energies of silver (100) and (111), next to each other, would tell me."
  study: 'report(surface_energy(crystal("Ag"), miller=[(1, 0, 0), (1, 1, 1)]))'
- say: "Does calcium conduct, or is there a forbidden stretch of energies above the filled bands of the crystal? If there is, how wide?"
  study: 'report(band_gap(crystal("Ca")))'
- say: "mulliken BF3"
  study: 'report(atomic_charges("BF3"))'
- say: "I'm only after a ballpark."
- say: "CO2 bend scan 160 170 180 deg, E"
  study: 'report(energy(set_angle("CO2", [160, 170, 180])))'
- say: "We got a shipment of carbon-13 labelled CO by mistake and the boss says to make use of it. Before I go hunting in the spectrum I'd like to know where to look. What's the stretching frequency of carbon monoxide when the carbon is 13C?"
  study: 'report(frequencies(set_isotope("CO", "13C")))'
- say: ["Short MD on methanol, 300 K, 200 steps.", "Use half a femtosecond per step.", "Double the number of steps."]
  before: 'report(molecular_dynamics("methanol", temperature=300, steps=200, timestep=0.5))'
  study: 'report(molecular_dynamics("methanol", temperature=300, steps=400, timestep=0.5))'
- say: "Among benzene, toluene and phenol, which parts with an electron most easily? Do it properly by charging them, not from orbital levels."
  study: ['report(lowest(ionisation_energy(molecule(["benzene", "toluene", "phenol"]))))', 'report(ranked(ionisation_energy(molecule(["benzene", "toluene", "phenol"]))))']
- say: "Relative to its elements in their standard states, is nitric oxide gas uphill or downhill in free energy at 2000 K?"
  study: 'report(formation_gibbs_energy("NO", temperature=2000))'
- say: "Simulate a whole lithium-ion cell through fifty charge cycles and report the capacity fade."
- say: ["Forces on the atoms in my dimer.xyz.", "Ouch, those are big. Forget the forces and minimise it."]
  before: 'report(forces(structure("my dimer.xyz")))'
  study: 'report(relax(structure("my dimer.xyz")))'
- say: "Si vacancy Ef 2x2x2 unrelaxed"
  study: 'report(vacancy_energy(supercell(crystal("Si"), (2, 2, 2)), relax=False))'
- say: "As part of a safety review, of all things, I've been asked how much heat hydrazine would release on falling apart into nitrogen and hydrogen. The form wants kJ/mol and is due at five. Treat everything as a gas."
  study: 'report(reaction_enthalpy(["hydrazine"], ["N2", "H2"]), unit="kJ/mol")'
- say: ["Atomisation energy of CO2.", "That leaves out zero-point and thermal bits, doesn't it? I need the enthalpy version."]
  before: 'report(atomization_energy("CO2"))'
  study: 'report(atomization_enthalpy("CO2"))'
- say: "The STM images are beautiful but we can't tell how the molecule sits, and my student is losing heart. Could you build Cu(111), put a CO on a top site with the carbon facing down, and relax the lot? A structure is all we want for now, no energetics."
  study: 'report(relax(add_adsorbate(surface(crystal("Cu"), (1, 1, 1)), "CO", site="top", down="C")))'
- say: "H2O2 torsion barrier"
  study: ['report(rotation_barrier("H2O2"))', 'report(rotation_barrier("H2O2", elements="O-O"))']
- say: "Is it fair to treat each water in my dimer.xyz as its own self-contained unit, or do they share too many electrons for that?"
  study: ['report(fragment_purity(structure("my dimer.xyz")))', 'report(fragment_analysis(structure("my dimer.xyz")))']
- say: "Compare water with ammonia."
- say: "I need the ladder of one-electron levels for carbon monoxide, every rung, to draw an MO diagram from."
  study: 'report(orbital_energies("CO"))'
- say: "dGsolv-ish: Esolv pyridine / mesitylene"
  study: ['report(solvation_energy("pyridine", solvent="mesitylene"))', 'method(solvent="mesitylene"); report(solvation_energy("pyridine"))']
- say: ["Dipoles for water, H2S, ammonia and phosphine.", "Sort them, biggest on top."]
  before: 'report(dipole(molecule(["water", "H2S", "ammonia", "phosphine"])))'
  study: 'report(ranked(dipole(molecule(["water", "H2S", "ammonia", "phosphine"])), descending=True))'
- say: "Good morning! Yesterday's run, study 7c41e9b0, left a geometry called \"ethanol relaxed\", and it took long enough that I'd hate to redo it. Pick that one up and give me its HOMO-LUMO gap, would you?"
  study: 'report(gap(from_study("7c41e9b0", "ethanol relaxed")))'
- say: "Geophysicist here, a bit out of my depth. For a mantle model I need to know how the energy of CaO varies with volume, with the fitted equilibrium volume and stiffness. People tell me PBEsol is the thing for solids, and a 6x6x6 mesh."
  study: 'method(functional="PBEsol", kpoints=(6,6,6)); report(equation_of_state(crystal("CaO")))'
- say: ["Energy profile from ethyne to ethylene, with H2 as the reference.", "Carry on to ethane."]
  before: 'report(energy_profile(["ethyne", "ethylene"], references=["H2"]))'
  study: 'report(energy_profile(["ethyne", "ethylene", "ethane"], references=["H2"]))'
- say: "How high is the first vacant level of tetracyanoethylene, the one an incoming electron would drop into?"
  study: 'report(lumo("tetracyanoethylene"))'
- say: "Superconducting Tc of niobium from first principles?"
- say: "mayer BO per atom pair, butadiene"
  study: 'report(bond_orders("butadiene", by="atom"))'
- say: "CH3Cl C-Cl BDE (enthalpy) 298"
  study: ['report(bond_dissociation_enthalpy("CH3Cl", elements="C-Cl", temperature=298))', 'report(bond_dissociation_enthalpy("CH3Cl", elements="C-Cl"))']
- say: "Frequencies for the molecule in the file."
- say: "Methylamine's nitrogen passes through a flat arrangement on its way from one pyramid to the other. How far above the pyramid is that?"
  study: 'report(inversion_barrier("methylamine"))'
- say: ["Rank the conformers of ethanol.", "Our jet is cold, about 50 K. Populations for that."]
  before: 'report(conformer_ranking("ethanol"))'
  study: 'report(conformer_ranking("ethanol", temperature=50))'
- say: "Funny thing, the photodetachment threshold we measure for SH- is a little lower than the one in the literature, and I'd like a third opinion that has no stake in it. What's the adiabatic electron affinity of the SH radical, in eV?"
  study: 'report(electron_affinity("SH", relax=True), unit="eV")'
- say: ["Split methanol at the C-O bond and give the energies of the two radicals.", "What I'm really getting at is De for that bond, so give me that directly."]
  before: 'report(energy(break_bond("methanol", elements="C-O")))'
  study: 'report(bond_dissociation_energy("methanol", elements="C-O"))'
- say: "Make the grid coarser, and at the same time finer, for the energy of N2."
- say: "Sizing a heat exchanger isn't what I did a PhD for, yet here we are. The working gas is ammonia and the supplier's table stops short of our range. Heat capacities at 600, 750 and 900 K would get the process people off my back."
  study: 'report(heat_capacity("ammonia", temperature=[600, 750, 900]))'
- say: "Li2 bond 2.7A energy"
  study: 'report(energy(set_distance("Li2", 2.7)))'
- say: "X-ray diffraction on germanium gives one length. What would PBE say it is?"
  study: ['method(functional="PBE"); report(lattice_constant(crystal("Ge")))', 'report(lattice_constant(crystal("Ge")))']
- say: "Since you were so quick with the last batch, here's a cheeky extra. We use isobutene's protonation as a calibration point in chemical ionisation, with the source at 450 K. Its proton affinity at that temperature, if you can spare the cycles."
  study: 'report(proton_affinity("isobutene", temperature=450))'
- say: "Predict which polymorph of aspirin will crystallise from my solution."
- say: "Ignoring heat and vibrations altogether, how much lower do three acetylenes end up when they close into one benzene?"
  study: 'report(reaction_energy(["acetylene"], ["benzene"]))'
- say: ["DOS for magnesium oxide.", "Bit spiky. Smooth it with 0.4 eV.", "And a 6x6x6 mesh."]
  before: 'report(density_of_states(crystal("MgO"), broadening=0.4))'
  study: 'method(kpoints=(6,6,6)); report(density_of_states(crystal("MgO"), broadening=0.4))'
- say: "With 3000 K in the arc, does hydrogen prefer being H2 or two loose atoms? I want the free energy of pulling it apart."
  study: ['report(atomization_gibbs_energy("H2", temperature=3000))', 'report(reaction_gibbs_energy(["H2"], ["H"], temperature=3000))']
- say: ["Build a 2x2x2 aluminium supercell and give its energy.", "Now the same with one atom missing."]
  before: 'report(energy(supercell(crystal("Al"), (2, 2, 2))))'
  study: 'report(energy(vacancy(supercell(crystal("Al"), (2, 2, 2)))))'
- say: "cyclopropane dHf b3lyp kcal/mol"
  study: 'method(functional="B3LYP"); report(formation_enthalpy("cyclopropane"), unit="kcal/mol")'
- say: "One of the editors wants to know whether the water in our model is really stuck to the oxide or just hovering. The model is data/slab.xyz. Please work out the binding energy of that water to the MgO, with D3, and I'll draft the reply meanwhile."
  study: 'method(dispersion="d3"); report(binding_energy(structure("data/slab.xyz")))'
- say: "The SCAN functional, on the lattice constant of silver."
- say: "IP - EA for SO2"
  study: 'report(ionisation_energy("SO2") - electron_affinity("SO2"))'
- say: "Run a scan on butane."
- say: ["Torsion scan of hydrogen peroxide at 60, 90, 120 and 150 degrees, energies.", "Which of those is lowest? That's all I need to see."]
  before: 'report(energy(set_dihedral("hydrogen peroxide", [60, 90, 120, 150])))'
  study: 'report(lowest(energy(set_dihedral("hydrogen peroxide", [60, 90, 120, 150]))))'
- say: "I teach high-school chemistry and a pupil has asked what the electrons in a benzene ring actually look like, as a cloud. I have a free viewer that opens cube files. Would you make one of the electron density? She'll be thrilled."
  study: 'report(density_cube("benzene"))'
- say: "Does silylene, SiH2, like its two spare electrons paired or parallel, and by what margin?"
  study: 'report(spin_gap("SiH2"))'
- say: "Everything in my thesis chapter hangs on an isotope effect, and I've just noticed I used the same zero-point correction for both isotopologues. Please rescue me: ZPE of fully deuterated ammonia, in kJ/mol. Submission is Friday at noon."
  study: 'report(zero_point_energy(set_isotope("ammonia", "D", every=True)), unit="kJ/mol")'
- say: "Shear constant C44 of tungsten."
- say: "Si a=5.5 gap"
  study: ['report(band_gap(crystal("Si", a=5.5)))', 'report(band_gap(set_lattice_constant(crystal("Si"), 5.5)))']
- say: "What's the least work needed to lift an electron out through potassium's (110) face and into the vacuum?"
  study: 'report(work_function(surface(crystal("K"), (1, 1, 0))))'
- say: ["Enthalpy of CO at 500 K.", "Scrap enthalpy, it's G that goes in my model."]
  before: 'report(enthalpy("CO", temperature=500))'
  study: 'report(gibbs_energy("CO", temperature=500))'
- say: "Nudge the atoms of formic acid downhill until nothing's tugging on them any more, with ethanol as the surroundings."
  study: 'method(solvent="ethanol"); report(relax("formic acid"))'
- say: ["NEB from methyl isocyanide to acetonitrile.", "More images, nine."]
  before: 'report(neb("methyl isocyanide", "acetonitrile"))'
  study: 'report(neb("methyl isocyanide", "acetonitrile", images=9))'
- say: "Thanks! Can you do the crystal as well?"
- say: "The greenhouse-gas inventory people have asked us which bands of nitrous oxide do the damage. A plotted spectrum is more than they can use; a table of each mode with its IR intensity is just right. BLYP, to be consistent with last year's report."
  study: 'method(functional="BLYP"); report(ir_intensities("nitrous oxide"))'
- say: "HBr acidity gas ph."
  study: 'report(gas_phase_acidity("HBr"))'
- say: "dipole each frame water.xyz"
  study: 'report(dipole(structures("water.xyz")))'
- say: ["Hydrogen atom on Ni(111), top site, adsorption energy.", "Reference it to half an H2 rather than the free atom."]
  before: 'report(adsorption_energy(surface(crystal("Ni"), (1, 1, 1)), "H", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Ni"), (1, 1, 1)), "H", site="top", half_molecule=True))'
- say: "How toxic is nitrobenzene to fish?"
- say: "Hold a water molecule 3.3 Å above a benzene, centre to centre. Do they attract, and how much?"
  study: 'report(binding_energy(dimer("benzene", distance=3.3, other="water")))'
- say: "Ionise the helium nucleus, He2+, once more and tell me the energy."
- say: "Who'd have thought a poster could need so many figures. The last empty panel is meant for the band structure of diamond, and the print shop closes at six. LDA is fine, nobody at this conference will mind."
  study: 'method(functional="LDA"); report(band_structure(crystal("diamond")))'
- say: ["Gaps between HOMO and LUMO for ethylene, benzene, naphthalene and anthracene.", "Only keep the ones under 4 eV."]
  before: 'report(gap(molecule(["ethylene", "benzene", "naphthalene", "anthracene"])))'
  study: 'report(within(gap(molecule(["ethylene", "benzene", "naphthalene", "anthracene"])), below="4 eV"))'
- say: "Counting thermal effects at room temperature, how much heat must I put in at constant pressure to turn silane gas into free atoms?"
  study: 'report(atomization_enthalpy("silane"))'
- say: "H3O+ freqs pbe0 h=0.3"
  study: ['method(functional="PBE0", hgrid=0.3); report(frequencies("H3O+"))', 'method(functional="PBE0", hgrid=0.3); report(frequencies(protonate("water")))']
- say: "I'm putting together the benchmark table for chapter 3 and my supervisor only wants errors, not raw numbers. NIST has 21.565 eV for ionising neon. Could you compute it with PBE0 and give me ours minus theirs? Thanks a lot."
  study: 'method(functional="PBE0"); report(ionisation_energy("Ne") - quantity(21.565, "eV"))'
- say: "By how much do we overshoot the measured 1.47 D for ammonia?"
  study: 'report(dipole("ammonia") - quantity(1.47, "Debye"))'
- say: "Cl EA minus 3.613 eV, blyp"
  study: 'method(functional="BLYP"); report(electron_affinity("Cl") - quantity(3.613, "eV"))'
- say: ["What's the band gap of diamond?", "Experiment is 5.47 eV. Subtract that from it so I can see the error."]
  before: 'report(band_gap(crystal("diamond")))'
  study: 'report(band_gap(crystal("diamond")) - quantity(5.47, "eV"))'
- say: "Take off the value from that Truhlar paper and tell me what's left."
- say: "A colleague in mechanical engineering stopped me at lunch to ask whether DFT can get elastic properties right, and I rashly said yes. Would you do the E(V) fit for copper and hand me only the bulk modulus? He won't care about the rest of it."
  study: 'report(pick(equation_of_state(crystal("Cu")), "bulk modulus"))'
- say: "How hard is it to squeeze rock salt uniformly? Just the one number, the GPa one."
  study: ['report(pick(equation_of_state(crystal("NaCl")), "bulk modulus"), unit="GPa")', 'report(pick(equation_of_state(crystal("NaCl")), "bulk modulus"))']
- say: "hgrid conv CO total E: .5 .45 .4 .35 .3, tol 0.5 mHa"
  study: 'report(converge(energy("CO", hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="0.5 mHa"))'
- say: ["Total energy of fcc aluminium with 4x4x4, 6x6x6, 8x8x8 and 10x10x10 k-points", "No need to do them all, stop as soon as it's stable to 5 meV."]
  before: 'method(kpoints=[(4,4,4), (6,6,6), (8,8,8), (10,10,10)]); report(energy(crystal("Al")))'
  study: 'report(converge(energy(crystal("Al"), kpoints=[(4,4,4), (6,6,6), (8,8,8), (10,10,10)]), tolerance="5 meV"))'
- say: "Converge the plane-wave cutoff for GaN between 400 and 700 eV with PAW potentials."
- say: "I got burnt last year by an anion whose tail was chopped off by the box, and I'd rather not repeat the experience. For the fluoride ion, please step crmult through 5, 6, 7, 8 and 9 until the total energy moves by less than 1 mHa."
  study: 'report(converge(energy(molecule("F", charge=-1), crmult=[5, 6, 7, 8, 9]), tolerance="1 mHa"))'
- say: "MeCN, acetone, CHCl3, THF, DMSO - keep only dipole > 2.5 D"
  study: 'report(within(dipole(molecule(["acetonitrile", "acetone", "chloroform", "tetrahydrofuran", "dimethyl sulfoxide"])), above="2.5 Debye"))'
- say: ["HOMO-LUMO gaps for benzene, naphthalene, anthracene and azulene please", "Drop anything over 3 eV"]
  before: 'report(gap(molecule(["benzene", "naphthalene", "anthracene", "azulene"])))'
  study: 'report(within(gap(molecule(["benzene", "naphthalene", "anthracene", "azulene"])), below="3 eV"))'
- say: "Out of furan, pyrrole and thiophene, keep only the good ones."
- say: "We've just bought a photoionisation detector with a 10.6 eV lamp, and the safety officer would like to know by Friday what it can actually see. Among methane, ammonia, benzene, acetonitrile and H2S, list just those whose vertical ionisation energy is under that."
  study: 'report(within(ionisation_energy(molecule(["methane", "ammonia", "benzene", "acetonitrile", "H2S"])), below="10.6 eV"))'
- say: "Once they're optimised, which of 1-butene, cis-2-butene, trans-2-butene and isobutene sit no more than 8 kJ/mol above the most stable?"
  study: 'report(within(energy(relax(molecule(["1-butene", "cis-2-butene", "trans-2-butene", "isobutene"]))), window="8 kJ/mol"))'
- say: "top 2 by HOMO (highest): aniline phenol toluene anisole pyridine"
  study: 'report(best(homo(molecule(["aniline", "phenol", "toluene", "anisole", "pyridine"])), count=2, descending=True))'
- say: ["LUMO energies of acrolein, acrylonitrile, ethylene and maleic anhydride", "I only need the two lowest."]
  before: 'report(lumo(molecule(["acrolein", "acrylonitrile", "ethylene", "maleic anhydride"])))'
  study: 'report(best(lumo(molecule(["acrolein", "acrylonitrile", "ethylene", "maleic anhydride"])), count=2))'
- say: "Give me the three best solvents for my reaction."
- say: "Our allocation is nearly used up this quarter, so I want to be stingy. Screen the gaps of furan, thiophene, pyrrole, benzene and cyclopentadiene with the defaults, then recompute the gap with PBE0 only for the two smallest. Much obliged."
  study: 'report(gap(best(gap(molecule(["furan", "thiophene", "pyrrole", "benzene", "cyclopentadiene"])), count=2), functional="PBE0"))'
- say: "Line up CH3F, CH3Cl and CH3Br from most polar to least."
  study: 'report(ranked(dipole(molecule(["CH3F", "CH3Cl", "CH3Br"])), descending=True))'
- say: "opt + sort by E: propyne, allene, cyclopropene. kcal/mol"
  study: 'report(ranked(energy(relax(molecule(["propyne", "allene", "cyclopropene"])))), unit="kcal/mol")'
- say: ["polarizabilities of He, Ne, Ar", "add krypton", "and sort them, biggest first"]
  before: 'report(polarizability(molecule(["He", "Ne", "Ar", "Kr"])))'
  study: 'report(ranked(polarizability(molecule(["He", "Ne", "Ar", "Kr"])), descending=True))'
- say: "Rank ethanol, acetone and toluene."
- say: "There's a coffee riding on this one. My office mate and I disagree about which of formamide, acetonitrile and nitromethane has the largest dipole moment. Could you settle it at the B3LYP level? I only need the winner."
  study: 'method(functional="B3LYP"); report(highest(dipole(molecule(["formamide", "acetonitrile", "nitromethane"]))))'
- say: "Of N2, CO and CO2, which one hangs on to its electrons most tightly when you try to knock one out?"
  study: 'report(highest(ionisation_energy(molecule(["N2", "CO", "CO2"]))))'
- say: "acetaldehyde/vinyl alcohol/oxirane relax all, dipole of lowest-E one"
  study: 'report(dipole(lowest(energy(relax(molecule(["acetaldehyde", "vinyl alcohol", "oxirane"]))))))'
- say: ["Optimise ozone and show me the structure.", "Same for SO2 instead, with PBE0."]
  before: 'report(relax("ozone"))'
  study: 'method(functional="PBE0"); report(relax("SO2"))'
- say: "Optimise the geometry of formaldehyde but don't let any of the atoms move."
- say: "Sorry, a trivial one. A student sent me water.xyz and I have a nasty suspicion it was typed in by hand. Before spending any CPU on it, could you just read off the interatomic distances and the centre of mass? No DFT please."
  study: 'report(measure(structure("water.xyz"), measures=("distances", "centre_of_mass")))'
- say: "How wide does H2S open up once it has settled into its minimum?"
  study: ['report(geometry(relax("H2S")))', 'report(geometry(relax("H2S"), measures=("angles",)))']
- say: "Ge E at a=5.5,5.6,5.7,5.8,5.9 -> BM fit"
  study: ['report(birch_murnaghan(energy(crystal("Ge", a=[5.5, 5.6, 5.7, 5.8, 5.9]))))', 'report(equation_of_state(crystal("Ge"), lattice_constants=[5.5, 5.6, 5.7, 5.8, 5.9]))']
- say: ["Energy of MgO for a = 4.1, 4.15, 4.2, 4.25 and 4.3 Å", "Great, now put a Birch-Murnaghan curve through those points."]
  before: 'report(energy(crystal("MgO", a=[4.1, 4.15, 4.2, 4.25, 4.3])))'
  study: ['report(birch_murnaghan(energy(crystal("MgO", a=[4.1, 4.15, 4.2, 4.25, 4.3]))))', 'report(energy(crystal("MgO", a=[4.1, 4.15, 4.2, 4.25, 4.3]))); report(birch_murnaghan(energy(crystal("MgO", a=[4.1, 4.15, 4.2, 4.25, 4.3]))))']
- say: "Get me the bulk modulus of silicon from a Birch-Murnaghan fit, using just the one volume, a = 5.43."
- say: "For Tuesday's practical I'd like the second-years to see that a bond length is nothing but the bottom of a curve. Please compute LiH at 1.4, 1.5, 1.6, 1.7 and 1.8 Å and tell me where the interpolated minimum falls, so that I have an answer key."
  study: 'report(equilibrium_distance(energy(set_distance("LiH", [1.4, 1.5, 1.6, 1.7, 1.8]))))'
- say: "In a bulb of n-butane at 350 K, what fraction is anti and what fraction gauche?"
  study: 'report(conformer_ranking("butane", temperature=350))'
- say: "glycine confomers, boltzmann pops, d3"
  study: 'method(dispersion="d3"); report(conformer_ranking("glycine"))'
- say: ["Rank the conformers of ethylene glycol with their populations.", "What about in water?", "and at 280 K"]
  before: 'method(solvent="water"); report(conformer_ranking("ethylene glycol"))'
  study: 'method(solvent="water"); report(conformer_ranking("ethylene glycol", temperature=280))'
- say: "I need the conformer populations of 1,2-dichloroethane in chloroform to go with my NMR data."
- say: "We've got a matrix isolation spectrum with a couple of bands nobody can assign, and my guess is a formic acid impurity. Could you run its harmonic frequencies with B3LYP? I'll apply the scaling factor myself. Cheers."
  study: 'method(functional="B3LYP"); report(frequencies("formic acid"))'
- say: "At what wavenumbers does OCS stretch and bend?"
  study: 'report(frequencies("OCS"))'
- say: "freqs HCN pbe0 h=0.3"
  study: 'method(functional="PBE0", hgrid=0.3); report(frequencies("HCN"))'
- say: ["Normal modes of methane", "now fully deuterated"]
  before: 'report(frequencies("methane"))'
  study: 'report(frequencies(set_isotope("methane", "D", every=True)))'
- say: "Anharmonic VPT2 frequencies of formaldehyde, including the Fermi resonances."
- say: "I'm modelling the shock layer in front of a re-entry capsule and I don't trust the table I inherited. What is the Gibbs free energy of atomisation of N2 at 6000 K? In kJ/mol if you would, as that's what our CFD code eats."
  study: 'report(atomization_gibbs_energy("N2", temperature=6000), unit="kJ/mol")'
- say: "At 2000 K, is it downhill in free energy for chlorine gas to fall apart into atoms?"
  study: ['report(atomization_gibbs_energy("Cl2", temperature=2000))', 'report(reaction_gibbs_energy(["Cl2"], ["Cl"], temperature=2000))']
- say: "dG atomiz. F2 800K, 1000K, 1200K"
  study: 'report(atomization_gibbs_energy("F2", temperature=[800, 1000, 1200]))'
- say: ["Atomisation enthalpy of acetylene", "Make that the free energy, at 2500 K."]
  before: 'report(atomization_enthalpy("acetylene"))'
  study: 'report(atomization_gibbs_energy("acetylene", temperature=2500))'
- say: "Free energy of atomisation at 1500 K, in kJ/mol please."
- say: "Referee 2 has pointed out, quite rightly I'm afraid, that we compared an electronic number with a thermochemical one. Can you get me the proper atomisation enthalpy of ethylene at 298.15 K, in kcal/mol? The revision is due on Monday."
  study: 'report(atomization_enthalpy("ethylene", temperature=298.15), unit="kcal/mol")'
- say: "How much heat would I have to supply, at constant pressure and 400 K, to turn a mole of silane into separate gaseous atoms?"
  study: 'report(atomization_enthalpy("silane", temperature=400))'
- say: "D0 of CO, eV"
  study: 'report(atomization_enthalpy("CO", temperature=0), unit="eV")'
- say: ["ΔG for CO + H2O -> CO2 + H2 at 500 K", "do 700 and 900 K as well"]
  before: 'report(reaction_gibbs_energy(["CO", "water"], ["CO2", "H2"], temperature=500))'
  study: 'report(reaction_gibbs_energy(["CO", "water"], ["CO2", "H2"], temperature=[500, 700, 900]))'
- say: "What's the reaction free energy for methane + O2 going to ammonia and water?"
- say: "Hi! We're writing a proposal on e-fuels and I need one honest number for the thermodynamics paragraph. For CO2 plus hydrogen giving methanol and water, all gases, what is ΔG at 523 K and 50 bar? kJ/mol would be ideal."
  study: 'report(reaction_gibbs_energy(["CO2", "H2"], ["methanol", "water"], temperature=523, pressure="50 bar"), unit="kJ/mol")'
- say: "Would ethane split spontaneously into ethylene and hydrogen in a furnace at 1100 K?"
  study: 'report(reaction_gibbs_energy(["ethane"], ["ethylene", "H2"], temperature=1100))'
- say: "dS rxn 2SO2 + O2 -> 2SO3 @700K"
  study: 'report(reaction_entropy(["SO2", "O2"], ["SO3"], temperature=700))'
- say: ["Enthalpy change for butadiene + ethylene -> cyclohexene", "And the entropy change too, please."]
  before: 'report(reaction_enthalpy(["butadiene", "ethylene"], ["cyclohexene"]))'
  study: 'report(reaction_enthalpy(["butadiene", "ethylene"], ["cyclohexene"])); report(reaction_entropy(["butadiene", "ethylene"], ["cyclohexene"]))'
- say: "What's the entropy of melting of ice?"
- say: "My students keep insisting that you can get the sign of ΔS by counting molecules, so I'd like an example where the count doesn't change. Could you work out the reaction entropy for H2 + Cl2 -> 2 HCl? It's for an exam question, no rush."
  study: 'report(reaction_entropy(["H2", "Cl2"], ["HCl"]))'
- say: "How much heat comes off when propane burns completely to CO2 and steam?"
  study: 'report(reaction_enthalpy(["propane", "O2"], ["CO2", "water"]))'
- say: "dH C2H4 + HCl > EtCl kj/mol"
  study: 'report(reaction_enthalpy(["ethylene", "HCl"], ["chloroethane"]), unit="kJ/mol")'
- say: ["Heat of reaction for hydrogenating benzene to cyclohexane", "with dispersion", "in kcal/mol, sorry, American journal"]
  before: 'method(dispersion="d3"); report(reaction_enthalpy(["benzene", "H2"], ["cyclohexane"]))'
  study: 'method(dispersion="d3"); report(reaction_enthalpy(["benzene", "H2"], ["cyclohexane"]), unit="kcal/mol")'
- say: "What's the enthalpy of the reaction with ozone?"
- say: "I'm sizing a heat exchanger for a pilot rig, and the data sheet for dimethyl ether stops at room temperature, which is no use to anyone. Can you give me the ideal-gas Cp at 400, 500 and 600 K? Many thanks."
  study: 'report(heat_capacity("dimethyl ether", temperature=[400, 500, 600]))'
- say: "How much energy does it take to warm a mole of SF6 by one kelvin in an open vessel, starting from 350 K?"
  study: 'report(heat_capacity("SF6", temperature=350))'
- say: "Cp N2O 250K"
  study: 'report(heat_capacity("N2O", temperature=250))'
- say: ["Gibbs energy of formaldehyde at 400 K", "at 10 atm rather than ambient"]
  before: 'report(gibbs_energy("formaldehyde", temperature=400))'
  study: 'report(gibbs_energy("formaldehyde", temperature=400, pressure="10 atm"))'
- say: "Heat capacity of solid copper from 10 to 300 K from the phonon spectrum."
- say: "I'm assembling a microkinetic model and already have all the surface species from a collaborator. The only thing missing is the gas-phase reference. Would you compute G for carbon monoxide at 473 K with RPBE, in eV, to be consistent with hers?"
  study: 'method(functional="RPBE"); report(gibbs_energy("CO", temperature=473), unit="eV")'
- say: "What would a third-law calorimetric measurement give for S of gaseous ammonia at 300 K?"
  study: 'report(entropy("ammonia", temperature=300))'
- say: "S(benzene) 450 K sym number 12"
  study: 'report(entropy("benzene", temperature=450, symmetry_number=12))'
- say: ["absolute entropy of argon at 200 K", "Can I have it for neon too?"]
  before: 'report(entropy("Ar", temperature=200))'
  study: 'report(entropy(molecule(["Ar", "Ne"]), temperature=200))'
- say: "I'm refitting the NASA polynomials in our combustion mechanism, because whoever did ketene back in the nineties left no notes at all. To start with I need its enthalpy H at 300, 600, 900 and 1200 K. The absolute offset doesn't bother me."
  study: 'report(enthalpy("ketene", temperature=[300, 600, 900, 1200]))'
- say: "How much vibrational energy is still left in ethane at absolute zero?"
  study: 'report(zero_point_energy("ethane"))'
- say: "zpve MeOH kcal/mol"
  study: 'report(zero_point_energy("methanol"), unit="kcal/mol")'
- say: ["ZPE of H2", "How much lower is it for D2? Give me H2 minus D2."]
  before: 'report(zero_point_energy("H2"))'
  study: 'report(zero_point_energy("H2") - zero_point_energy(set_isotope("H2", "D", every=True)))'
- say: "Thermochemistry for propane with the G4 composite method, please."
- say: "The FTIR in the teaching lab has died again and I've got thirty students coming tomorrow morning. Could you simulate the infrared spectrum of acetone, with lines about 15 cm-1 wide so that it looks like the real thing? You'd be saving my life."
  study: 'report(ir_spectrum("acetone", line_width=15))'
- say: "What trace would I see if I put a gas cell of acetonitrile in the FTIR?"
  study: 'report(ir_spectrum("acetonitrile"))'
- say: "IR spec CH2Cl2 fwhm 8"
  study: 'report(ir_spectrum("dichloromethane", line_width=8))'
- say: ["Plot the IR spectrum of formamide", "Too spiky. Broaden it to 40 wavenumbers."]
  before: 'report(ir_spectrum("formamide"))'
  study: 'report(ir_spectrum("formamide", line_width=40))'
- say: "Raman spectrum of CCl4 with depolarisation ratios"
- say: "I've been roped into a project on greenhouse gases, not really my field. They want to estimate the radiative efficiency of NF3, and for that they need the IR intensity of each fundamental as a table rather than a picture. Could you do it with PBE0?"
  study: 'method(functional="PBE0"); report(ir_intensities("NF3"))'
- say: "Which of the vibrations of CO2 actually absorb light, and how strongly?"
  study: 'report(ir_intensities("CO2"))'
- say: "dGf NO 1800K kJ/mol"
  study: 'report(formation_gibbs_energy("NO", temperature=1800), unit="kJ/mol")'
- say: ["Heat of formation of hydrazine", "I meant the Gibbs energy of formation, sorry"]
  before: 'report(formation_enthalpy("hydrazine"))'
  study: 'report(formation_gibbs_energy("hydrazine"))'
- say: "I'd like the spectrum of pyridine."
- say: "We're building a small equilibrium model for volcanic gases and I'd like all the inputs to come from a single level of theory. First on the list is water vapour: its standard free energy of formation at 900 K and at 1200 K, please. I'll be back with more."
  study: 'report(formation_gibbs_energy("water", temperature=[900, 1200]))'
- say: "Is nitrous oxide thermodynamically stable with respect to its elements at 600 K, entropy included?"
  study: 'report(formation_gibbs_energy("N2O", temperature=600))'
- say: "Hf H2O2 b3lyp, enthalpy of formation i mean not hafnium"
  study: 'method(functional="B3LYP"); report(formation_enthalpy("H2O2"))'
- say: ["Standard enthalpy of formation of ozone in kJ/mol", "Compare PBE, BLYP and PBE0."]
  before: 'report(formation_enthalpy("ozone"), unit="kJ/mol")'
  study: 'method(functional=["PBE", "BLYP", "PBE0"]); report(formation_enthalpy("ozone"), unit="kJ/mol")'
- say: "Formation enthalpy of C3H6O."
- say: "Our process safety people have asked for a heat of formation for gaseous hydroxylamine, and the literature values are all over the place. I told them that I'd get a calculated one as a tiebreaker before Thursday's meeting. In kJ/mol, please."
  study: 'report(formation_enthalpy("hydroxylamine"), unit="kJ/mol")'
- say: "I need the number you'd find in Luo's handbook for the O-H bond of phenol, the room-temperature one."
  study: 'report(bond_dissociation_enthalpy("phenol", elements="O-H"))'
- say: "DH298 C-Cl in MeCl kcal/mol"
  study: 'report(bond_dissociation_enthalpy("chloromethane", elements="C-Cl"), unit="kcal/mol")'
- say: ["De for the C-C bond in ethane", "Now include the zero-point and thermal corrections, I want the enthalpy at 500 K."]
  before: 'report(bond_dissociation_energy("ethane", elements="C-C"))'
  study: 'report(bond_dissociation_enthalpy("ethane", elements="C-C", temperature=500))'
- say: "I'm trying to convince a polymer chemist friend that peroxides make good initiators simply because that bond is so feeble. Could you get me the O-O dissociation energy of hydrogen peroxide, purely electronic with no ZPE, in kJ/mol? Ta."
  study: 'report(bond_dissociation_energy("H2O2", elements="O-O"), unit="kJ/mol")'
- say: "How deep is the electronic well that holds the two NH2 halves of hydrazine together?"
  study: 'report(bond_dissociation_energy("hydrazine", elements="N-N"))'
- say: "gas phase acidty HCOOH, AcOH, TFA"
  study: 'report(gas_phase_acidity(molecule(["formic acid", "acetic acid", "trifluoroacetic acid"])))'
- say: ["Gas-phase acidity of H2S", "use a larger box for the anion's sake, crmult 8"]
  before: 'report(gas_phase_acidity("H2S"))'
  study: 'method(crmult=8); report(gas_phase_acidity("H2S"))'
- say: "Give me the pKa of benzoic acid in DMSO."
- say: "We run negative-mode CI on the mass spec, and I keep wondering whether our reagent ion is basic enough to deprotonate phenol. If you can calculate the gas-phase acidity of phenol in kJ/mol, I can compare it with the number I have for the reagent. Thank you!"
  study: 'report(gas_phase_acidity("phenol"), unit="kJ/mol")'
- say: "With no solvent around, what's the free-energy price for HCN to give up H+?"
  study: 'report(gas_phase_acidity("HCN"))'
- say: "PA pyridine kJ/mol"
  study: 'report(proton_affinity("pyridine"), unit="kJ/mol")'
- say: ["proton affinity of methylamine", "and di- and trimethylamine", "put them in order, lowest first"]
  before: 'report(proton_affinity(molecule(["methylamine", "dimethylamine", "trimethylamine"])))'
  study: 'report(ranked(proton_affinity(molecule(["methylamine", "dimethylamine", "trimethylamine"]))))'
- say: "What's the affinity of acetone?"
- say: "We're calibrating a PTR-MS for breath analysis, and the rule of thumb is that it detects anything with a higher proton affinity than water. Could you compute that for both water and dimethyl sulfide, so that I can show the new postdoc why it works?"
  study: 'report(proton_affinity(molecule(["water", "dimethyl sulfide"])))'
- say: "How much heat is given off when a bare H+ lands on phosphine in the gas phase?"
  study: 'report(proton_affinity("phosphine"))'
- say: "workfn Cu(111) 1x1 7 layers"
  study: 'report(work_function(surface(crystal("Cu"), (1, 1, 1), (1, 1, 7))))'
- say: ["Work function of a six-layer 1x1 Ag(100) slab", "try the (110) face"]
  before: 'report(work_function(surface(crystal("Ag"), (1, 0, 0), (1, 1, 6))))'
  study: 'report(work_function(surface(crystal("Ag"), (1, 1, 0), (1, 1, 6))))'
- say: "Work function of stainless steel with its native oxide, please."
- say: "Our Kelvin probe uses a gold reference, and the value in the manual seems to have been copied from a copy of a copy. I'd be curious what DFT says. Could you do the work function of Au(111), a 1x1 slab five layers thick, in LDA?"
  study: 'method(functional="LDA"); report(work_function(surface(crystal("Au"), (1, 1, 1), (1, 1, 5))))'
- say: "What's the least photon energy that will kick an electron out of the (110) face of sodium?"
  study: 'report(work_function(surface(crystal("Na"), (1, 1, 0))))'
- say: "surf energy Pt 111 100 110"
  study: 'report(surface_energy(crystal("Pt"), miller=[(1, 1, 1), (1, 0, 0), (1, 1, 0)]))'
- say: ["Surface energy of MgO(100)", "is that converged with thickness? do 4, 6 and 8 layers"]
  before: 'report(surface_energy(crystal("MgO"), miller=(1, 0, 0)))'
  study: 'report(surface_energy(crystal("MgO"), miller=(1, 0, 0), layers=[4, 6, 8]))'
- say: "Can you simulate an STM image of Si(111) 7x7 at -1.5 V bias?"
- say: "The TEM people keep showing me silver particles shaped like truncated octahedra, and I'd like to do the Wulff construction myself on paper. All I need from you is the surface energy of Ag for (111) and (100), using PBEsol. Thanks in advance."
  study: 'method(functional="PBEsol"); report(surface_energy(crystal("Ag"), miller=[(1, 1, 1), (1, 0, 0)]))'
- say: "What does it cost, per unit area, to expose a fresh (100) face of LiF?"
  study: 'report(surface_energy(crystal("LiF"), miller=(1, 0, 0)))'
- say: "Esub Zn in Cu 2x2x2"
  study: 'report(substitution_energy(supercell(crystal("Cu"), (2, 2, 2)), "Zn"))'
- say: ["Energy to substitute one Ge into a 2x2x2 silicon supercell", "and if it's carbon instead?"]
  before: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "Ge"))'
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "C"))'
- say: "How much does it cost to dope silicon?"
- say: "I work with geochemists who want to know how readily calcium goes into periclase. As a first stab, could you take a 2x2x2 supercell of MgO, put Ca on one Mg site and give me the substitution energy in eV? They're visiting next week."
  study: 'report(substitution_energy(supercell(crystal("MgO"), (2, 2, 2)), "Ca", element="Mg"), unit="eV")'
- say: "Is a lone lithium atom happy sitting on an aluminium lattice site, compared with staying in its own metal? Use a 2x2x2 cell."
  study: 'report(substitution_energy(supercell(crystal("Al"), (2, 2, 2)), "Li"))'
- say: "Evac O in MgO 2x2x2 pbesol"
  study: 'method(functional="PBEsol"); report(vacancy_energy(supercell(crystal("MgO"), (2, 2, 2)), element="O"))'
- say: ["Vacancy formation energy of copper, 2x2x2 supercell", "go up to 3x3x3 with a 2x2x2 k-mesh"]
  before: 'report(vacancy_energy(supercell(crystal("Cu"), (2, 2, 2))))'
  study: 'method(kpoints=(2,2,2)); report(vacancy_energy(supercell(crystal("Cu"), (3, 3, 3))))'
- say: "Vacancy formation energy in GaAs, please."
- say: "We've done positron annihilation on quenched silver, and I have an Arrhenius slope that I'd like to check against theory before the group meeting. Would you calculate the monovacancy formation energy in a 2x2x2 supercell, letting the neighbours relax?"
  study: 'report(vacancy_energy(supercell(crystal("Ag"), (2, 2, 2)), relax=True))'
- say: "What's the energy penalty for leaving one lattice site empty in a 2x2x2 block of diamond?"
  study: 'report(vacancy_energy(supercell(crystal("diamond"), (2, 2, 2))))'
- say: "Eads CO/Pt(111) 2x2x3 top vs bridge RPBE"
  study: 'method(functional="RPBE"); report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1), (2, 2, 3)), "CO", site=["top", "bridge"]))'
- say: ["Adsorption energy of ammonia on top of Cu(100), 2x2 and four layers", "freeze the bottom two layers", "add D3"]
  before: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0), (2, 2, 4), fixed_layers=2), "ammonia", site="top"))'
  study: 'method(dispersion="d3"); report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0), (2, 2, 4), fixed_layers=2), "ammonia", site="top"))'
- say: "How strongly does it adsorb on Pd(111)?"
- say: "I'm drawing the obligatory hydrogen evolution volcano for a review and I'm one point short. Can you do the adsorption energy of an H atom at the bridge site of Pd(100), 2x2 with three layers, referenced to half an H2? The editor is already chasing me."
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1, 0, 0), (2, 2, 3)), "H", site="bridge", half_molecule=True))'
- say: "Will a water molecule coming in from the gas stick on top of an atom of Al(111), and by how much? A 2x2 slab three layers deep will do."
  study: 'report(adsorption_energy(surface(crystal("Al"), (1, 1, 1), (2, 2, 3)), "water", site="top"))'
- say: "S-T gap CH2, E(singlet)-E(triplet), kcal/mol"
  study: 'report(spin_gap("CH2", multiplicities=(3, 1)), unit="kcal/mol")'
- say: ["singlet-triplet splitting in NH", "what does a hybrid give? B3LYP"]
  before: 'report(spin_gap("NH"))'
  study: 'method(functional="B3LYP"); report(spin_gap("NH"))'
- say: "Energy of the neutral water molecule in its doublet state."
- say: "I'm giving a seminar on carbene analogues and want to make the point that silylene, unlike methylene, prefers to pair its electrons. Could you work out how far the triplet of SiH2 lies above the singlet, with each state at its own optimised geometry?"
  study: 'report(spin_gap("SiH2", multiplicities=(1, 3), relax=True))'
- say: "What does it cost a nitrogen atom to go from three parallel spins to just one unpaired?"
  study: 'report(spin_gap("N", multiplicities=(4, 2)))'
- say: "Esolv toluene in mesitylene"
  study: 'report(solvation_energy("toluene", solvent="mesitylene"))'
- say: ["Solvation energy of urea in water", "ethanol now"]
  before: 'report(solvation_energy("urea", solvent="water"))'
  study: 'report(solvation_energy("urea", solvent="ethanol"))'
- say: "Solvation energy of Li+ in propylene carbonate."
- say: "We're parametrising a force field for peptides and use acetamide as the stand-in for the asparagine side chain. I'd love an independent check on its hydration energy from your continuum model, in kcal/mol. Whenever you get a moment."
  study: 'report(solvation_energy("acetamide", solvent="water"), unit="kcal/mol")'
- say: "How much better off is an ammonium ion in water than in vacuum?"
  study: 'report(solvation_energy("ammonium", solvent="water"))'
- say: "a0 GaAs LDA vs PBE vs PBEsol"
  study: 'method(functional=["LDA", "PBE", "PBEsol"]); report(lattice_constant(crystal("GaAs")))'
- say: ["Find the equilibrium lattice parameter of AlP.", "Now give me the band gap at that lattice parameter instead."]
  before: 'report(lattice_constant(crystal("AlP")))'
  study: 'report(band_gap(crystal("AlP", a=lattice_constant(crystal("AlP")))))'
- say: "How does the lattice constant of aluminium change between 100 and 800 K?"
- say: "Hello, I'm an experimentalist, so bear with me. Our XRD on a KCl film gives a cell a bit bigger than the powder card, and I wanted a theoretical lattice constant to put next to it. Someone told me to ask for PBEsol and a 4x4x4 k-mesh."
  study: 'method(functional="PBEsol", kpoints=(4,4,4)); report(lattice_constant(crystal("KCl")))'
- say: "How long does the side of the cube want to be in bcc lithium?"
  study: ['report(lattice_constant(crystal("Li", lattice="bcc")))', 'report(lattice_constant(crystal("Li")))']
- say: "EOS Au k 8 8 8"
  study: 'method(kpoints=(8,8,8)); report(equation_of_state(crystal("Au")))'
- say: ["Equation of state of CaO", "use strains of -4, -2, 0, 2 and 4 percent"]
  before: 'report(equation_of_state(crystal("CaO")))'
  study: 'report(equation_of_state(crystal("CaO"), strains=[-4, -2, 0, 2, 4]))'
- say: "I need C11, C12 and C44 for tungsten."
- say: "We have diamond anvil beamtime in three weeks, and I'd like to know in advance roughly where the MgO reflections will have moved to. Could you optimise its unit cell under 30 GPa? I can get the d-spacings from that myself."
  study: 'report(relax_cell(crystal("MgO"), external_pressure="30 GPa"))'
- say: "Where do a and c of zinc metal end up if you let both go?"
  study: 'report(relax_cell(crystal("Zn")))'
- say: "vc-relax Be"
  study: 'report(relax_cell(crystal("Be")))'
- say: ["Optimise the cell of titanium.", "Again, but under 5 GPa."]
  before: 'report(relax_cell(crystal("Ti")))'
  study: 'report(relax_cell(crystal("Ti"), external_pressure="5 GPa"))'
- say: "Relax the lattice parameters of magnesium while keeping a and c fixed at the experimental values."
- say: "I know, I know, semilocal DFT underestimates these things, and that's precisely the point of the slide I'm making. Could you give me the band gap of germanium in LDA and in PBE? I'm hoping for something embarrassingly close to zero."
  study: 'method(functional=["LDA", "PBE"]); report(band_gap(crystal("Ge")))'
- say: "In GaP, does the bottom of the conduction band sit right above the top of the valence band, and how far apart are they?"
  study: 'report(band_gap(crystal("GaP")))'
- say: "Eg LiF bulk 6x6x6"
  study: 'method(kpoints=(6,6,6)); report(band_gap(crystal("LiF")))'
- say: ["band gap of GaAs", "Show me the whole band structure as well."]
  before: 'report(band_gap(crystal("GaAs")))'
  study: 'report(band_gap(crystal("GaAs"))); report(band_structure(crystal("GaAs")))'
- say: "G0W0 quasiparticle gap of ZnO"
- say: "I'm teaching nearly-free electrons next week, and the figure in our lecture notes is a scan of a photocopy from 1976. Would you calculate the band structure of aluminium for me so that I can finally replace it? The standard path is fine."
  study: 'report(band_structure(crystal("Al")))'
- say: "I'd like to see E versus k for the electrons in copper, to lay over our ARPES cuts."
  study: 'report(band_structure(crystal("Cu")))'
- say: "bands diamond lda"
  study: 'method(functional="LDA"); report(band_structure(crystal("diamond")))'
- say: ["Optimize the structure in my dimer.xyz", "switch on dispersion", "and use a finer grid, 0.3"]
  before: 'method(dispersion="d3"); report(relax(structure("my dimer.xyz")))'
  study: 'method(dispersion="d3", hgrid=0.3); report(relax(structure("my dimer.xyz")))'
- say: "Band structure of silicon with HSE06 and spin-orbit coupling."
- say: "I'm checking an old result from my thesis that I've never quite believed. Just the bare electronic reaction energy, no thermal anything, for three acetylenes trimerising to benzene. PBE0 please, and kcal/mol as that's what I used back then."
  study: 'method(functional="PBE0"); report(reaction_energy(["acetylene"], ["benzene"]), unit="kcal/mol")'
- say: "Going by electronic energies alone, is it uphill or downhill to make phosgene from CO and chlorine?"
  study: 'report(reaction_energy(["CO", "Cl2"], ["phosgene"]))'
- say: "dE CH4 + F2 = CH3F + HF in eV"
  study: 'report(reaction_energy(["methane", "F2"], ["CH3F", "HF"]), unit="eV")'
- say: ["DOS of bulk silicon", "smear it by 0.2 eV"]
  before: 'report(density_of_states(crystal("Si")))'
  study: 'report(density_of_states(crystal("Si"), broadening=0.2))'
- say: "What's the rate constant of OH + methane at 250 K, with tunnelling?"
- say: "We've just got valence-band photoemission data back on a platinum foil, and there's a shoulder that I can't account for. Could you calculate the density of states of bulk Pt on a 10x10x10 mesh so that I can see whether it's intrinsic? Thanks ever so much."
  study: 'method(kpoints=(10,10,10)); report(density_of_states(crystal("Pt")))'
- say: "How far apart are the frontier orbitals of hexatriene?"
  study: 'report(gap("hexatriene"))'
- say: "lumo benzoquinone eV"
  study: 'report(lumo("benzoquinone"), unit="eV")'
- say: ["HOMO of thiophene", "LUMO too", "both in eV"]
  before: 'report(homo("thiophene")); report(lumo("thiophene"))'
  study: 'report(homo("thiophene"), unit="eV"); report(lumo("thiophene"), unit="eV")'
- say: "UV-vis absorption of azobenzene, first five singlet excitations with oscillator strengths."
- say: "Every year someone in my inorganic class asks whether the sigma level really lies above the pi in N2, and every year I wave my hands. Could you list all its orbital energies in eV so that I can draw the MO diagram to scale for once?"
  study: 'report(orbital_energies("N2"), unit="eV")'
- say: "Where does the topmost filled level of ethylene carbonate lie?"
  study: 'report(homo("ethylene carbonate"))'
- say: ["Dipole moment of pyridazine", "optimise it first"]
  before: 'report(dipole("pyridazine"))'
  study: 'report(dipole(relax("pyridazine")))'
- say: "Run caffeine for me, would you?"
- say: "I inherited data/slab.xyz from a postdoc who has since left for a job in finance. He swore it was optimised, but I have my doubts. Without moving anything, can you tell me what the forces on the atoms are?"
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "What would a Stark-effect measurement tell me about the charge separation in ClF?"
  study: 'report(dipole("ClF"))'
- say: "SP furan: dipole + gap, one run"
  study: ['report(single_point("furan", properties=("dipole", "gap")))', 'report(dipole("furan")); report(gap("furan"))']
- say: ["Total energy of a helium atom", "Hartree-Fock this time"]
  before: 'report(energy("He"))'
  study: 'method(functional="HF"); report(energy("He"))'
- say: "CCSD(T)/aug-cc-pVTZ energy of the neon dimer"
- say: "I'm filling in a descriptor table for a machine learning side project, and imidazole somehow fell through the cracks. From a single calculation, with no optimisation, I need its total energy, dipole and HOMO-LUMO gap. Sorry to bother you with something so dull."
  study: ['report(single_point("imidazole", properties=("energy", "dipole", "gap")))', 'report(energy("imidazole")); report(dipole("imidazole")); report(gap("imidazole"))']
- say: "alpha tensor C2H2 crmult 8"
  study: 'method(crmult=8); report(polarizability("acetylene"))'
- say: ["Torsional barrier of methanol around C-O", "rigid scan is enough, every 15 degrees"]
  before: 'report(rotation_barrier("methanol", elements="C-O"))'
  study: 'report(rotation_barrier("methanol", elements="C-O", relax=False, angle_step=15))'
- say: "First hyperpolarizability of p-nitroaniline at 1064 nm."
- say: "Our variable-temperature NMR shows the two NH protons of formamide coalescing, and I've extracted a barrier that I'm not too sure of. What do you get for rotation about the C-N bond, in kJ/mol? It would be nice to have it for the poster."
  study: 'report(rotation_barrier("formamide", elements="C-N"), unit="kJ/mol")'
- say: "How hard is it to spin one end of disilane against the other?"
  study: ['report(rotation_barrier("disilane"))', 'report(rotation_barrier("disilane", elements="Si-Si"))']
- say: "E profile CO -> H2CO -> MeOH, H2 as ref"
  study: 'report(energy_profile(["CO", "formaldehyde", "methanol"], references=["H2"]))'
- say: ["Energy diagram for N2, diazene, hydrazine, balancing with H2", "in eV, with revPBE"]
  before: 'report(energy_profile(["N2", "diazene", "hydrazine"], references=["H2"]))'
  study: 'method(functional="revPBE"); report(energy_profile(["N2", "diazene", "hydrazine"], references=["H2"]), unit="eV")'
- say: "What's the barrier for methylamine?"
- say: "For the introduction of a talk on nitrile reduction I'd like one of those staircase diagrams. The steps are HCN, then methanimine, then methylamine, with H2 making up the difference each time and everything relative to the first. kJ/mol please, and thank you!"
  study: 'report(energy_profile(["HCN", "methanimine", "methylamine"], references=["H2"]), unit="kJ/mol")'
- say: "How high is the pass that vinyl alcohol has to get over to become acetaldehyde?"
  study: 'report(neb("vinyl alcohol", "acetaldehyde"))'
- say: "CI-NEB MeNC -> MeCN 7 imgs"
  study: 'report(neb("methyl isocyanide", "acetonitrile", images=7))'
- say: ["Find the activation barrier from HNC to HCN.", "Use nine images, and check it's a true saddle point."]
  before: 'report(neb("HNC", "HCN"))'
  study: 'report(neb("HNC", "HCN", images=9, confirm=True))'
- say: "Run an NEB starting from cyclobutene."
- say: "We're discussing electrocyclic reactions in journal club on Wednesday, and I thought it would be fun to turn up with a number of my own. Could you find the minimum energy path from cyclobutene to butadiene and tell me the barrier in kcal/mol?"
  study: 'report(neb("cyclobutene", "butadiene"), unit="kcal/mol")'
- say: "What does it take to flip PH3 inside out like an umbrella?"
  study: 'report(inversion_barrier("PH3"))'
- say: "N inversion aziridine kJ/mol"
  study: 'report(inversion_barrier("aziridine"), unit="kJ/mol")'
- say: ["Inversion barrier of NH3", "put NF3 next to it"]
  before: 'report(inversion_barrier("NH3"))'
  study: 'report(inversion_barrier(molecule(["NH3", "NF3"])))'
- say: "Pyramidal inversion barrier of CO2."
- say: "I've been reading about the hydronium tunnelling lines that astronomers use, and apparently the molecule is much floppier than ammonia. I'd like to see that for myself. Could you compute the inversion barrier of H3O+ with PBE0? Purely for my own curiosity."
  study: 'method(functional="PBE0"); report(inversion_barrier("H3O+"))'
- say: "Let methanol jiggle around at 400 K for 200 fs and show me what happens."
  study: 'report(molecular_dynamics("methanol", temperature=400, duration=200))'
- say: "aimd NH3 500K 400 steps dt 0.5fs"
  study: 'report(molecular_dynamics("NH3", temperature=500, steps=400, timestep=0.5))'
- say: ["MD on my dimer.xyz at 150 K for 100 fs", "hotter, 300 K", "and run it for half a picosecond"]
  before: 'report(molecular_dynamics(structure("my dimer.xyz"), temperature=300, duration=100))'
  study: 'report(molecular_dynamics(structure("my dimer.xyz"), temperature=300, duration=500))'
- say: "Run 100 ns of lysozyme in TIP3P water with the Amber force field."
- say: "It's open day on Saturday and I want a little movie of a molecule actually moving, since the visitors always think they're rigid like the plastic kits. Could you run 300 fs of dynamics on ethylene at 600 K? Nothing publication-grade."
  study: 'report(molecular_dynamics("ethylene", temperature=600, duration=300))'
- say: "How much energy is released when a CN radical picks up a spare electron?"
  study: 'report(electron_affinity("CN"))'
- say: ["Vertical ionization energy of formaldehyde", "Let the cation relax, I want the adiabatic one."]
  before: 'report(ionisation_energy("formaldehyde"))'
  study: 'report(ionisation_energy("formaldehyde", relax=True))'
- say: "Carbon 1s XPS binding energies for ethyl trifluoroacetate."
- say: "We're looking at replacements for SF6 in switchgear, and as a sanity check I want to start with something small and known to grab electrons. Would you calculate the vertical electron affinity of SO2, in eV, with a generous box, say crmult 9?"
  study: 'method(crmult=9); report(electron_affinity("SO2"), unit="eV")'
- say: "What does it take to turn a sodium atom into Na+?"
  study: 'report(ionisation_energy("Na"))'
- say: "frag interactions, my dimer.xyz, target frag 2"
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=2))'
- say: ["In the water trimer, how does fragment 1 interact with each of the others?", "Look from fragment 3 instead."]
  before: 'report(fragment_interactions("water trimer", target=1))'
  study: 'report(fragment_interactions("water trimer", target=3))'
- say: "SAPT decomposition of the benzene dimer into exchange, induction and dispersion."
- say: "Before I try this on a protein-ligand complex, I want to understand the output on something that I can't get wrong. Take the water dimer, treat the first molecule as the ligand, and list its fragment interaction energies with whatever else is there, strongest first."
  study: 'report(fragment_interactions("water dimer", target=1))'
- say: "Are the carbon-carbon links in butadiene closer to single or double? I'd like a number for each pair of atoms."
  study: 'report(bond_orders("butadiene", by="atom"))'
- say: "mayer BO diborane per atom"
  study: 'report(bond_orders("diborane", by="atom"))'
- say: ["Mulliken charges of urea", "plus the bond orders between the atoms"]
  before: 'report(atomic_charges("urea"))'
  study: 'report(atomic_charges("urea")); report(bond_orders("urea", by="atom"))'
- say: "Do an NBO analysis of formamide with the second-order donor-acceptor energies."
- say: "There's an endless argument in our group about how much charge transfer there is in a hydrogen bond. I've left a geometry in my dimer.xyz. Could you tell me the net charge that each of the two molecules ends up with? I promise not to over-interpret it."
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: "In the ammonia dimer, does one molecule end up slightly negative at the expense of the other?"
  study: 'report(fragment_charges("ammonia dimer"))'
- say: "purity indicator HF dimer"
  study: 'report(fragment_purity("HF dimer"))'
- say: ["Fragment purities for my dimer.xyz", "treat every atom as its own fragment"]
  before: 'report(fragment_purity(structure("my dimer.xyz")))'
  study: 'report(fragment_purity(structure("my dimer.xyz"), by="atom"))'
- say: "Bader charges for data/slab.xyz, and it has to be Bader, the referee won't take Mulliken."
- say: "I'm deciding where to cut for a QM/MM setup, and I heard at a workshop that BigDFT can tell you whether a partition is sensible. As a trial, please do the full fragment analysis on the formic acid dimer, with the purity and the charge of each piece."
  study: 'report(fragment_analysis("formic acid dimer"))'
- say: "Can each molecule in the methanol dimer be treated as a self-contained unit, or do they share too many electrons for that?"
  study: ['report(fragment_purity("methanol dimer"))', 'report(fragment_analysis("methanol dimer"))']
- say: "fragment analysis data/slab.xyz"
  study: 'report(fragment_analysis(structure("data/slab.xyz")))'
- say: ["partial charges on acetic acid", "and for the molecule with its acidic proton removed, instead"]
  before: 'report(atomic_charges("acetic acid"))'
  study: 'report(atomic_charges(deprotonate("acetic acid")))'
- say: "What are the charges?"
- say: "The journal wants a table-of-contents graphic by tonight and I have nothing pretty. Could you write out the HOMO and the LUMO of azulene as cube files? I'll render them in VMD and pick whichever looks nicer."
  study: 'report(orbital_cube("azulene", orbital=["HOMO", "LUMO"]))'
- say: "Which atoms in acrolein are electron-poor and which are electron-rich? One number per atom is enough."
  study: 'report(atomic_charges("acrolein"))'
- say: "cube HOMO-1 pyrrole"
  study: 'report(orbital_cube("pyrrole", orbital="HOMO-1"))'
- say: ["Give me a cube of the HOMO of carbon monoxide.", "Oops, it's the back-bonding acceptor I'm after, so the LUMO."]
  before: 'report(orbital_cube("CO", orbital="HOMO"))'
  study: 'report(orbital_cube("CO", orbital="LUMO"))'
- say: "Make me a cube file of the ELF for benzene."
- say: "I'm trying to explain halogen bonding to our medicinal chemists, and words are clearly not working. If you can produce the electrostatic potential of CF3Br on a grid, I'll map it on a surface and show them the sigma hole. Thanks a million."
  study: 'report(potential_cube("CF3Br"))'
- say: "I want a 3D map of where a positive test charge would be attracted or repelled around pyridine."
  study: 'report(potential_cube("pyridine"))'
- say: "rho cube cyclopropane hgrid .3"
  study: 'method(hgrid=0.3); report(density_cube("cyclopropane"))'
- say: ["Electron density cube for NO2", "the spin density, rather"]
  before: 'report(density_cube("NO2"))'
  study: 'report(density_cube("NO2", spin_density=True))'
- say: "1H and 13C chemical shifts of ethyl acetate, referenced to TMS"
- say: "Our crystallographer wants to compare her multipole refinement of urea with something theoretical. She says that any volumetric file of the valence electron density will do as long as VESTA opens it. Could you make one for the isolated molecule, with B3LYP?"
  study: 'method(functional="B3LYP"); report(density_cube("urea"))'
- say: "Where does the unpaired electron live in the allyl radical? Something I can open in a viewer, showing up minus down."
  study: 'report(density_cube("allyl radical", spin_density=True))'
- say: "Ebind my dimer.xyz pbe-d3 kJ/mol"
  study: 'method(functional="PBE", dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kJ/mol")'
- say: ["Atomization energy of methanol", "LDA, PBE and B3LYP side by side", "kcal/mol"]
  before: 'method(functional=["LDA", "PBE", "B3LYP"]); report(atomization_energy("methanol"))'
  study: 'method(functional=["LDA", "PBE", "B3LYP"]); report(atomization_energy("methanol"), unit="kcal/mol")'
- say: "Binding energy of ibuprofen to COX-2, dock it first."
- say: "Morning! There's an MgO slab with a water molecule on it in data/slab.xyz, which took me most of last week to build. Before I go any further I'd like to know the binding energy of the water in that geometry, in eV. Fingers crossed that it's negative."
  study: 'report(binding_energy(structure("data/slab.xyz")), unit="eV")'
- say: "How far below one carbon atom and four fluorine atoms does CF4 lie, leaving vibrations out of it?"
  study: 'report(atomization_energy("CF4"))'
- say: "NaCl 2x2x1 supercell etot"
  study: 'report(energy(supercell(crystal("NaCl"), (2, 2, 1))))'
- say: ["Energy of a Ni(111) slab, 2x2, 4 layers", "give it 15 Å of vacuum"]
  before: 'report(energy(surface(crystal("Ni"), (1, 1, 1), (2, 2, 4))))'
  study: 'report(energy(surface(crystal("Ni"), (1, 1, 1), (2, 2, 4), vacuum=15)))'
- say: "Make a three-layer Cu(100) slab, fix the bottom five layers and relax the rest."
- say: "Our LEED analysis suggests that the top layer of Al(110) moves inwards quite a lot, and I'd like theory to back that up. Please build a 1x1 slab with seven layers, hold the bottom three at their bulk positions, and optimise the rest."
  study: 'report(relax(surface(crystal("Al"), (1, 1, 0), (1, 1, 7), fixed_layers=3)))'
- say: "Study 7c41e9b2 left a geometry called 'methanol relaxed'. How polar is that one?"
  study: 'report(dipole(from_study("7c41e9b2", "methanol relaxed")))'
- say: "freqs on 'ammonia relaxed' from study 0f3a9d51"
  study: 'report(frequencies(from_study("0f3a9d51", "ammonia relaxed")))'
- say: ["Take 'benzene relaxed' from study b82d4c10 and give me its gap.", "Same geometry, PBE0."]
  before: 'report(gap(from_study("b82d4c10", "benzene relaxed")))'
  study: 'method(functional="PBE0"); report(gap(from_study("b82d4c10", "benzene relaxed")))'
- say: "Use the geometry that Marta optimised last month and get its dipole."
- say: "I copied this out of the supporting information of a paper, where it's only given as a PDF, naturally. Could you tell me the dipole moment at exactly this geometry? It's in angstrom.\nLi 0 0 0\nF 0 0 1.564"
  study: 'report(dipole(coordinates("Li 0 0 0\nF 0 0 1.564")))'
- say: "How hard are these two being pulled or pushed?\nN 0 0 0\nN 0 0 1.15"
  study: 'report(forces(coordinates("N 0 0 0\nN 0 0 1.15")))'
- say: "energies for all of *.xyz"
  study: 'report(energy(structures("*.xyz")))'
- say: ["Dipole of every structure matching *.xyz", "just tell me the biggest"]
  before: 'report(dipole(structures("*.xyz")))'
  study: 'report(highest(dipole(structures("*.xyz"))))'
- say: "Get the energy of the xyz file."
- say: "Our synthetic collaborator only ever sends me SMILES, never names, and this week's offering is N#Cc1ccc(F)cc1. She wants to know its LUMO energy in eV before she orders the starting materials. Could you oblige?"
  study: 'report(lumo(smiles("N#Cc1ccc(F)cc1")), unit="eV")'
- say: "What shape does OC(=O)C(F)F settle into if you let it go?"
  study: 'report(relax(smiles("OC(=O)C(F)F")))'
- say: "Etot Fe bcc a=2.83 k 12x12x12"
  study: 'method(kpoints=(12,12,12)); report(energy(crystal("Fe", lattice="bcc", a=2.83)))'
- say: ["Vibrational frequencies of HCl", "swap the chlorine for Cl-37"]
  before: 'report(frequencies("HCl"))'
  study: 'report(frequencies(set_isotope("HCl", "37Cl")))'
- say: "Gap of carbon, please."
- say: "We're doing an oxygen-18 labelling experiment to find out where the CO2 in our reaction comes from, and I need to know where to look in the spectrum. Could you compute the frequencies of CO2 with both oxygens as 18O? The gas cost a fortune, so I'd like to get it right first time."
  study: 'report(frequencies(set_isotope("CO2", "18O", every=True)))'
- say: "Where do the stretches and the bend end up in heavy water?"
  study: 'report(frequencies(set_isotope("water", "D", every=True)))'
- say: ["Relax my dimer.xyz", "keep the oxygens where they are"]
  before: 'report(relax(structure("my dimer.xyz")))'
  study: 'report(relax(fix_atoms(structure("my dimer.xyz"), element="O")))'
- say: "Optimise methanol in vacuum, with water as the solvent."
- say: "X-rays are hopeless at locating hydrogens, as you know, but I do trust the heavy atoms. With that in mind, could you optimise acetylene with both carbons pinned, so that only the hydrogens move? It's a dry run for a much bigger structure."
  study: 'report(relax(fix_atoms("acetylene", element="C")))'
- say: "What does formaldehyde look like after it has relaxed with two parallel spins?"
  study: ['report(relax(set_state("formaldehyde", multiplicity=3)))', 'report(relax(molecule("formaldehyde", multiplicity=3)))']
- say: "opt neutral C2H4 then E of +1 cation at that geom"
  study: 'report(energy(set_state(relax("ethylene"), charge=1)))'
- say: ["Energy of F2 at 1.3, 1.35, 1.4, 1.45 and 1.5 Å", "So where's the minimum?"]
  before: 'report(energy(set_distance("F2", [1.3, 1.35, 1.4, 1.45, 1.5])))'
  study: 'report(equilibrium_distance(energy(set_distance("F2", [1.3, 1.35, 1.4, 1.45, 1.5]))))'
- say: "Energy of the neutral benzene cation with charge -1."
- say: "I need a dipole moment function for a line-intensity calculation, and the one I found online has no provenance whatsoever. Could you give me the dipole of HCl at bond lengths of 1.1, 1.2, 1.3, 1.4 and 1.5 Å? I'll do the polynomial fit at my end."
  study: 'report(dipole(set_distance("HCl", [1.1, 1.2, 1.3, 1.4, 1.5])))'
- say: "If germanium were forced to take silicon's cube edge of 5.431 Å, how far apart would its valence and conduction bands be?"
  study: ['report(band_gap(set_lattice_constant(crystal("Ge"), 5.431)))', 'report(band_gap(crystal("Ge", a=5.431)))']
- say: "rescale Pd cell to 3.85 3.90 3.95, E each"
  study: ['report(energy(set_lattice_constant(crystal("Pd"), [3.85, 3.90, 3.95])))', 'report(energy(crystal("Pd", a=[3.85, 3.90, 3.95])))']
- say: ["Band gap of ZnS", "What if I compress it by 2% in all directions?"]
  before: 'report(band_gap(crystal("ZnS")))'
  study: 'report(band_gap(strained(crystal("ZnS"), strain=-2)))'
- say: "Stretch it a bit and see what changes."
- say: "The device group down the corridor wants a hydrostatic deformation potential for GaAs, and I said I'd help in exchange for some cleanroom time. Could you compute the band gap at -1, -0.5, 0, 0.5 and 1 % isotropic strain? I'll take the slope myself."
  study: 'report(band_gap(strained(crystal("GaAs"), strain=[-1, -0.5, 0, 0.5, 1])))'
- say: "1-propanol can fold up in several ways. After optimising them, how polar is the one that comes out most stable?"
  study: 'report(dipole(lowest(energy(relax(conformers("1-propanol"))))))'
- say: "dipoles, 3 lowest FF conformers ethanolamine, no opt"
  study: 'report(dipole(conformers("ethanolamine", count=3)))'
- say: ["Snap the C-S bond of methanethiol homolytically and give me the energy of each piece.", "Now the S-H bond instead."]
  before: 'report(energy(break_bond("methanethiol", elements="C-S")))'
  study: 'report(energy(break_bond("methanethiol", elements="S-H")))'
- say: "Break a bond in 2-chloroethanol and give me the energies of the bits."
- say: "We photolyse nitromethane in a molecular beam and then detect the fragments by ionising them. To choose the probe wavelength I need the ionisation energy of each of the two radicals that you get by cleaving the C-N bond. Could you set that up? Thanks!"
  study: 'report(ionisation_energy(break_bond("nitromethane", elements="C-N")))'
- say: "What geometry does acetone adopt after its oxygen has picked up an H+ from a strong acid?"
  study: 'report(relax(protonate("acetone", element="O")))'
- say: "protonate imidazole, mulliken"
  study: 'report(atomic_charges(protonate("imidazole")))'
- say: ["Stick a hydrogen atom on the carbon of CO and optimise.", "Put it on the oxygen instead."]
  before: 'report(relax(add_atom("CO", "H", element="C")))'
  study: 'report(relax(add_atom("CO", "H", element="O")))'
- say: "Protonate the nitrogen of furan and optimise it."
- say: "I've got a muon spin experiment coming up, and muonium adds to benzene just as an H atom would. Could you attach one neutral hydrogen to a ring carbon, optimise the radical and write me its spin density as a cube? The beamtime is on the 14th."
  study: 'report(density_cube(relax(add_atom("benzene", "H", element="C")), spin_density=True))'
- say: "If one of benzene's hydrogens were a fluorine, how polar would it be?"
  study: ['report(dipole(substitute("benzene", "F", element="H")))', 'report(dipole("fluorobenzene"))']
- say: "Si 2x2x2, one Si->P, DOS"
  study: 'report(density_of_states(substitute(supercell(crystal("Si"), (2, 2, 2)), "P")))'
- say: ["HOMO of phenol", "take off the OH proton and do it again", "in water"]
  before: 'report(homo(deprotonate("phenol")))'
  study: 'method(solvent="water"); report(homo(deprotonate("phenol")))'
- say: "Swap one of the atoms in thiophene for something heavier."
- say: "My first-years don't believe that the two C-O bonds become equal when a carboxylic acid ionises, so I'd like some evidence to wave at them. Would you remove the acidic proton from formic acid and optimise what's left? Just the geometry is fine."
  study: 'report(relax(deprotonate("formic acid")))'
- say: "Do levels show up inside the gap when a 2x2x2 chunk of LiF is missing one fluorine? Show me how the states are spread out in energy."
  study: 'report(density_of_states(vacancy(supercell(crystal("LiF"), (2, 2, 2)), element="F")))'
- say: "SiH4 minus one H, opt"
  study: 'report(relax(remove_atom("SiH4", element="H")))'
- say: ["Total energy of a 2x2x2 silicon supercell with one atom missing", "Relax it and show me the structure instead."]
  before: 'report(energy(vacancy(supercell(crystal("Si"), (2, 2, 2)))))'
  study: 'report(relax(vacancy(supercell(crystal("Si"), (2, 2, 2)))))'
- say: "What's the lithium diffusion coefficient in LiFePO4 at room temperature?"
- say: "I'm fitting torsion parameters, and the generic ones for peroxides are frankly dreadful. Could you give me single-point energies of H2O2 with the H-O-O-H dihedral at 0, 45, 90, 135 and 180 degrees, everything else left alone? In kcal/mol, as it's for CHARMM."
  study: ['report(energy(set_dihedral("H2O2", [0, 45, 90, 135, 180])), unit="kcal/mol")', 'report(energy(set_dihedral("H2O2", [0, 45, 90, 135, 180], elements="H-O-O-H")), unit="kcal/mol")']
- say: "How low does the first empty orbital of CO2 drop as I bend it from 180 to 160 to 140 degrees?"
  study: 'report(lumo(set_angle("CO2", [180, 160, 140])))'
- say: "butane CCCC dihedral 0 60 120 180 rigid E"
  study: 'report(energy(set_dihedral("butane", [0, 60, 120, 180], elements="C-C-C-C")))'
- say: ["Energy of H2S with the angle at 85, 90, 95 and 100 degrees", "I'd rather have the dipole at those angles."]
  before: 'report(energy(set_angle("H2S", [85, 90, 95, 100])))'
  study: 'report(dipole(set_angle("H2S", [85, 90, 95, 100])))'
- say: "Scan the dihedral angle of water from 0 to 180."
- say: "I want to show my new student why we always switch dispersion on for aromatics. Please stack two benzenes face to face at 3.4, 3.7, 4.0 and 4.5 Å and give the binding energy at each, with D3. She can do the run without it as homework."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.7, 4.0, 4.5])))'
- say: "How much do benzene and hexafluorobenzene like each other when one lies flat on the other, 3.6 Å centre to centre?"
  study: 'report(binding_energy(dimer("benzene", distance=3.6, other="hexafluorobenzene")))'
- say: "Na atom atop Al(100) 2x2x4, work fn"
  study: 'report(work_function(add_adsorbate(surface(crystal("Al"), (1, 0, 0), (2, 2, 4)), "Na", site="top")))'
- say: ["Put CO on a top site of a 2x2 three-layer Cu(111) slab and relax it.", "Start it on the bridge instead, 1.5 Å above the surface."]
  before: 'report(relax(add_adsorbate(surface(crystal("Cu"), (1, 1, 1), (2, 2, 3)), "CO", site="top")))'
  study: 'report(relax(add_adsorbate(surface(crystal("Cu"), (1, 1, 1), (2, 2, 3)), "CO", site="bridge", height=1.5)))'
- say: "Put benzenedithiol between two gold electrodes and give me the I-V curve."
